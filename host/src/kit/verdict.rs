//! A checker's verdict, in the judges' conventions.

/// testlib's exit code for a checker that cannot judge, and for an invalid test.
pub const TESTLIB_FAILED: u8 = 3;
pub const KATTIS_ACCEPTED: u8 = 42;
pub const KATTIS_REJECTED: u8 = 43;

const XML_START: &str = r#"<?xml version="1.0" encoding="windows-1251"?><result outcome = "#;

/// Ordered so that the later one is reported when an output earns two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    WrongFormat,
    /// The input, the jury's answer or the checker is at fault, and not the contestant.
    CannotJudge,
}

impl Verdict {
    pub fn testlib_code(self) -> u8 {
        match self {
            Self::Accepted => 0,
            Self::WrongAnswer => 1,
            Self::WrongFormat => 2,
            Self::CannotJudge => TESTLIB_FAILED,
        }
    }

    pub fn kattis_code(self) -> u8 {
        match self {
            Self::Accepted => KATTIS_ACCEPTED,
            Self::WrongAnswer | Self::WrongFormat => KATTIS_REJECTED,
            Self::CannotJudge => TESTLIB_FAILED,
        }
    }

    /// Whether a file that starts so is one of `check`'s reports, in either form.
    pub fn is_report(start: &str) -> bool {
        let openings = [
            "wrong answer in case ",
            "wrong format in case ",
            "wrong format after the last case: ",
            "wrong format: ",
            "cannot judge: ",
            XML_START,
        ];
        start.starts_with("ok: ") && start.ends_with(" right\n")
            || openings.iter().any(|words| start.starts_with(words))
    }

    /// The report that testlib writes for `-appes`. It declares testlib's usual encoding, and is
    /// all ASCII, so that it reads the same in any.
    pub fn xml(self, reason: &str) -> String {
        let outcome = match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::WrongFormat => "presentation-error",
            Self::CannotJudge => "fail",
        };
        let escaped = html_escape::encode_double_quoted_attribute(reason);
        let ascii = escaped.chars().map(|c| match c {
            ' '..='~' => c.to_string(),
            // XML allows few of these, even as references.
            ..' ' | '\u{fffe}' | '\u{ffff}' => ".".into(),
            _ => format!("&#{};", u32::from(c)),
        });
        let text: String = ascii.collect();
        format!("{XML_START}\"{outcome}\">{text}</result>\n")
    }
}
