//! The front end for a terminal: single keys, and a screen that is redrawn in place.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};

use super::layout::Page;
use super::terminal::Terminal;
use super::{Arrow, Interactive, Key};
use crate::failure::Failure;
use crate::output;
use crate::sketch::{Sketch, uses_colour};
use tripuz_core::Hook;
use tripuz_puzzles::Solver;

const COMMON_KEYS: [(&str, &str); 4] = [
    ("h", "hint"),
    ("u", "undo"),
    ("r", "restart"),
    ("q", "quit"),
];

const REVIEW_KEY: [(&str, &str); 1] = [("v", "quit and review")];

/// How long each step of an animation stays. A long animation is hurried to fit the limit.
const STEP_TIME: Duration = Duration::from_millis(350);
const ANIMATION_LIMIT: Duration = Duration::from_secs(10);

/// Plays until the person quits, and leaves the last position on the terminal's own screen.
pub fn run<G: Interactive>(mut game: G, solver: &Solver) -> Result<(), Failure> {
    let mut view = View::<G> {
        terminal: Terminal::take().map_err(terminal_failure)?,
        controls: Default::default(),
        colour: uses_colour(),
        unread: None,
    };
    let wants_review = view.play(&mut game, &mut solver.hook())?;
    drop(view);
    let mut text = String::new();
    game.write_position(&mut text)?;
    game.write_status(&mut text)?;
    if wants_review {
        text += &game.review(solver)?.to_string();
    }
    output::print(&text)
}

struct View<G: Interactive> {
    terminal: Terminal,
    controls: G::Controls,
    colour: bool,
    /// The event that cut an animation short.
    unread: Option<Event>,
}

impl<G: Interactive> View<G> {
    /// Returns whether the person asked for a review, which is too long for the game's screen.
    fn play(&mut self, game: &mut G, hook: Hook) -> Result<bool, Failure> {
        loop {
            self.draw(game, &game.frame(), &game.message(), &game.status())?;

            let Some(key) = self.next_key().map_err(terminal_failure)? else {
                continue;
            };
            match (game.press(&mut self.controls, key), key) {
                (Some(action), _) => {
                    let was_legal = game.play(action, hook).map_err(Into::into)?;
                    if was_legal {
                        self.animate(game)?;
                    }
                }
                (_, Key::Letter('h')) => game.hint(hook).map_err(Into::into)?,
                (_, Key::Letter('u')) => _ = game.undo(),
                (_, Key::Letter('r')) => game.restart(),
                (_, Key::Letter('q')) => return Ok(false),
                (_, Key::Letter('v')) if game.is_over() => return Ok(true),
                _ => {}
            }
        }
    }

    /// A key cuts the animation short, and is then obeyed.
    fn animate(&mut self, game: &G) -> Result<(), Failure> {
        let steps = game.animation();
        for step in &steps {
            self.draw(game, &step.frame, &step.caption, "")?;
            let time = STEP_TIME.min(ANIMATION_LIMIT / steps.len() as u32);
            self.unread = event_within(time).map_err(terminal_failure)?;
            if self.unread.is_some() {
                break;
            }
        }
        Ok(())
    }

    fn draw(&self, game: &G, frame: &G::Frame, message: &str, status: &str) -> Result<(), Failure> {
        let own_keys = match game.is_over() {
            true => &REVIEW_KEY,
            false => game.keys(&self.controls),
        };
        let page = Page {
            title: &game.title(),
            keys: [own_keys, &COMMON_KEYS],
            message,
            status,
        };
        let pictures = [2, 1].map(|zoom| frame.sketch(zoom));
        let screen = page.lay_out(&pictures, self.terminal.size());
        let rows = screen.lines(self.colour);
        self.terminal.draw(rows).map_err(terminal_failure)
    }

    /// Waits for a key. `None` is any other reason to redraw, such as a resize.
    fn next_key(&mut self) -> io::Result<Option<Key>> {
        let mut event = self.unread.take().map_or_else(event::read, Ok)?;
        while event.is_key_release() {
            event = event::read()?;
        }
        let Some(KeyEvent {
            code, modifiers, ..
        }) = event.as_key_event()
        else {
            return Ok(None);
        };
        let control = modifiers.contains(KeyModifiers::CONTROL);
        Ok(Some(match code {
            KeyCode::Char('c' | 'd') if control => Key::Letter('q'),
            KeyCode::Char('z') if control => return self.terminal.suspend().map(|()| None),
            KeyCode::Char(_) if control => Key::Other,
            KeyCode::Char(' ') | KeyCode::Enter => Key::Confirm,
            KeyCode::Char(letter) => Key::Letter(letter.to_ascii_lowercase()),
            KeyCode::Up => Key::Arrow(Arrow::Up),
            KeyCode::Right => Key::Arrow(Arrow::Right),
            KeyCode::Down => Key::Arrow(Arrow::Down),
            KeyCode::Left => Key::Arrow(Arrow::Left),
            _ => Key::Other,
        }))
    }
}

/// The first event in that time, but for the release of a key, which Windows reports too.
fn event_within(time: Duration) -> io::Result<Option<Event>> {
    let end = Instant::now() + time;
    while event::poll(end.saturating_duration_since(Instant::now()))? {
        let event = event::read()?;
        if !event.is_key_release() {
            return Ok(Some(event));
        }
    }
    Ok(None)
}

fn terminal_failure(error: io::Error) -> Failure {
    Failure::io("use the terminal", &error)
}
