//! What only the command needs of each puzzle: the traits of `puzzle`, `sketch`, `play` and `kit`.

mod aqua;
mod fifteen;
mod sliding;
mod treasure;
