//! The frames that have a network.

/// Work that is compiled for each frame, so that a node is no larger than its board needs.
pub trait FrameWork {
    type Output;

    /// `GRID` is the cells of the frame with a wall round it.
    fn run<const SIDE: usize, const GRID: usize>(self) -> Self::Output;
}

/// The sides of the frames. A board goes in the smallest that holds it.
pub const SIDES: [usize; 7] = [5, 6, 7, 8, 10, 12, 16];

/// `side` is one of [`SIDES`].
pub fn in_frame<W: FrameWork>(side: usize, work: W) -> W::Output {
    macro_rules! run {
        ($($side:literal)*) => {
            match side {
                $($side => work.run::<$side, { ($side + 4) * ($side + 2) }>(),)*
                _ => unreachable!("there is no such frame"),
            }
        };
    }
    run!(5 6 7 8 10 12 16)
}
