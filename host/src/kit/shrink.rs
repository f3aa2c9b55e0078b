//! Makes a failing input as small as it can be while it still fails.

/// Past this many cases, a fault is more likely about their number than about any one of them.
pub const FEW_CASES: usize = 8;

/// Offers `fails` smaller inputs, and goes on from each that it accepts, until none is left or it
/// returns an error. More than one case stays only if the fault needs them, as a missed reset does.
pub fn shrink<C: Clone, E>(
    mut cases: Vec<C>,
    steps_from: impl Fn(&C) -> Vec<C>,
    mut fails: impl FnMut(&[C]) -> Result<bool, E>,
) -> Result<(), E> {
    drop_last_cases(&mut cases, &mut fails)?;
    drop_blocks(&mut cases, &mut fails)?;
    if cases.len() <= FEW_CASES {
        for index in 0..cases.len() {
            simplify(&mut cases, index, &steps_from, &mut fails)?;
        }
    }
    Ok(())
}

/// Finds the shortest start of the input that fails, by bisection.
fn drop_last_cases<C, E>(
    cases: &mut Vec<C>,
    fails: &mut impl FnMut(&[C]) -> Result<bool, E>,
) -> Result<(), E> {
    let mut passes = 0;
    while passes + 1 < cases.len() {
        let middle = passes.midpoint(cases.len());
        if fails(&cases[..middle])? {
            cases.truncate(middle);
        } else {
            passes = middle;
        }
    }
    Ok(())
}

/// Drops halves of the input, then quarters and so on, as delta debugging does. It stops at blocks
/// of about a sixteenth, so that a fault which needs a thousand cases does not cost a thousand runs.
fn drop_blocks<C: Clone, E>(
    cases: &mut Vec<C>,
    fails: &mut impl FnMut(&[C]) -> Result<bool, E>,
) -> Result<(), E> {
    let mut block = cases.len() / 2;
    while block > cases.len() / (2 * FEW_CASES + 1) {
        let mut start = 0;
        while start < cases.len() && block < cases.len() {
            let rest = [&cases[..start], &cases[cases.len().min(start + block)..]].concat();
            if fails(&rest)? {
                *cases = rest;
            } else {
                start += block;
            }
        }
        block /= 2;
    }
    Ok(())
}

/// Simplifies one case until every step from it passes.
fn simplify<C: Clone, E>(
    cases: &mut [C],
    index: usize,
    steps_from: impl Fn(&C) -> Vec<C>,
    fails: &mut impl FnMut(&[C]) -> Result<bool, E>,
) -> Result<(), E> {
    let mut steps = steps_from(&cases[index]);
    // A success keeps its place in the list, which is gone round like a ring. The steps before that
    // place have just been tried on a like case, and would mostly pass again.
    let (mut place, mut untried) = (0, steps.len());
    while untried > 0 {
        place %= steps.len();
        let before = std::mem::replace(&mut cases[index], steps[place].clone());
        if fails(cases)? {
            steps = steps_from(&cases[index]);
            untried = steps.len();
        } else {
            cases[index] = before;
            (place, untried) = (place + 1, untried - 1);
        }
    }
    Ok(())
}
