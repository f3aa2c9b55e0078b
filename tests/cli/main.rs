//! The built binary, as its users meet it.

mod binary;
mod cache;
mod check;
mod errors;
mod escapes;
mod facade;
mod files;
mod forms;
mod generate;
mod help;
mod judge;
mod manual;
mod mid_game;
mod play;
mod published;
mod show;
mod sliding;
mod solve;
mod streams;
mod terminal;
mod validate;
