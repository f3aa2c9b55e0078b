//! The macro that turns the list of questions into types, encoders and decoders.

/// Defines `Request`, `Reply` and the module `question`.
///
/// The messages that control an exchange, such as `Cancel` and `Busy`, are no question's own, so
/// they are written out here.
macro_rules! messages {
    ($(
        $(#[$reply_doc:meta])*
        $reply_kind:literal $Reply:ident($Answer:ty) answers {$(
            $(#[$doc:meta])*
            $kind:literal $Name:ident
            $(($value:ident: $Value:ty))?
            $({$($(#[$field_doc:meta])* $field:ident: $Field:ty,)*})?;
        )+}
    )*) => {
        use super::field::Fields;
        use super::frame::{Encoded, Frame};
        use super::refusal::Refusal;

        const CANCEL: u8 = 0x02;
        const CANCELLED: u8 = 0x82;
        const BUSY: u8 = 0xf0;
        const REFUSED: u8 = 0xf1;
        const RESTARTED: u8 = 0xf2;
        const TOO_LONG: u8 = 0xf3;

        /// Bit `k` is set if there is a request whose first byte is `k`.
        const KNOWN_REQUESTS: u64 = 1 << CANCEL $($(| 1 << $kind)+)*;

        /// A message from the PC.
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Request {
            $($(
                $(#[$doc])*
                $Name $(($Value))? $({$($(#[$field_doc])* $field: $Field,)*})?,
            )+)*
            /// Stop searching. Any other new request does that too.
            Cancel,
        }

        impl Request {
            /// The request as a frame. A repeat should have the same `sequence`, and a new
            /// request another.
            #[must_use]
            pub fn encode(&self, sequence: u64) -> Encoded {
                Encoded::new(sequence, |out| match self {
                    $($(Self::$Name $(($value))? $({$($field),*})? => {
                        out.put::<u8>(&$kind);
                        $(out.put($value);)?
                        $($(out.put($field);)*)?
                    })+)*
                    Self::Cancel => out.put(&CANCEL),
                })
            }

            /// The request in a frame. This never panics.
            ///
            /// # Errors
            /// What the board should say if the frame holds no request that it can answer.
            pub fn decode(frame: Frame<'_>) -> Result<Self, Refusal> {
                let (kind, fields) = frame.open()?;
                let mut fields = Fields(fields);
                let request = match kind {
                    $($($kind => Self::$Name
                        $((fields.take::<$Value>()?))?
                        $({$($field: fields.take()?),*})?,
                    )+)*
                    CANCEL => Self::Cancel,
                    _ => return Err(Refusal::Unknown),
                };
                fields.end()?;
                Ok(request)
            }
        }

        /// A message from the board.
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Reply {
            $(
                $(#[$reply_doc])*
                $(#[doc = concat!("\nAnswers [`Request::", stringify!($Name), "`].")])+
                $Reply($Answer),
            )*
            /// Answers [`Request::Cancel`], and any request whose search was stopped.
            Cancelled,
            /// The search goes on, and the answer will follow.
            Busy {
                /// How long it has run.
                millis: u32,
            },
            /// The request will not be answered.
            Refused(Refusal),
            /// The board has crashed and started again since its last reply. Ask again.
            Restarted(Crash),
            /// The treasure game is longer than the solver can count.
            TooLong,
        }

        impl Reply {
            /// The reply as a frame, with the `sequence` of its request.
            #[must_use]
            pub fn encode(&self, sequence: u64) -> Encoded {
                Encoded::new(sequence, |out| match self {
                    $(Self::$Reply(answer) => out.message($reply_kind, answer),)*
                    Self::Cancelled => out.put(&CANCELLED),
                    Self::Busy { millis } => out.message(BUSY, millis),
                    Self::Refused(refusal) => out.message(REFUSED, refusal),
                    Self::Restarted(crash) => out.message(RESTARTED, crash),
                    Self::TooLong => out.put(&TOO_LONG),
                })
            }

            /// The reply in a frame. This never panics.
            ///
            /// # Errors
            /// Why the frame holds no reply that this version can read.
            pub fn decode(frame: Frame<'_>) -> Result<Self, Refusal> {
                let (kind, fields) = frame.open()?;
                let mut fields = Fields(fields);
                let reply = match kind {
                    $($reply_kind => Self::$Reply(fields.take()?),)*
                    CANCELLED => Self::Cancelled,
                    BUSY => Self::Busy { millis: fields.take()? },
                    REFUSED => Self::Refused(fields.take()?),
                    RESTARTED => Self::Restarted(fields.take()?),
                    TOO_LONG => Self::TooLong,
                    _ => return Err(Refusal::Unknown),
                };
                fields.end()?;
                Ok(reply)
            }
        }

        /// A type for each request, which knows the type of its answer.
        ///
        /// ```
        /// use tripuz_core::fifteen::Board;
        /// use tripuz_core::link::question::{Question, Within};
        /// use tripuz_core::link::{Reply, Request};
        ///
        /// let question = Within { board: Board::GOAL, limit: 0 };
        /// assert!(matches!(question.request(), Request::Within { limit: 0, .. }));
        /// assert_eq!(Within::answer(Reply::Within(true)), Some(true));
        /// assert_eq!(Within::answer(Reply::Cancelled), None);
        /// ```
        pub mod question {
            use super::*;

            /// Pairs a [`Request`] with the [`Reply`] that answers it.
            pub trait Question {
                /// The first byte of the request's message.
                const KIND: u8;

                /// What the reply holds.
                type Answer;

                /// The message that asks this.
                fn request(&self) -> Request;

                /// What `reply` holds, or `None` if it is not an answer to this kind of question.
                fn answer(reply: Reply) -> Option<Self::Answer>;
            }

            $($(declare::question! {
                $(#[$doc])*
                $Name $(($Value))? $({$($(#[$field_doc])* $field: $Field,)*})?
                => $kind, $Reply($Answer)
            })+)*
        }
    };
}

/// Defines one question's type, in the shape of its `Request` variant.
macro_rules! question {
    ($(#[$doc:meta])* $Name:ident => $($answer:tt)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub struct $Name;

        impl Question for $Name {
            declare::answer!($($answer)*);

            fn request(&self) -> Request {
                Request::$Name
            }
        }
    };
    // The value is borrowed, so that a question answered without a wire copies nothing.
    ($(#[$doc:meta])* $Name:ident($Value:ty) => $($answer:tt)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub struct $Name<'a>(pub &'a $Value);

        impl Question for $Name<'_> {
            declare::answer!($($answer)*);

            fn request(&self) -> Request {
                Request::$Name(Clone::clone(self.0))
            }
        }
    };
    (
        $(#[$doc:meta])*
        $Name:ident {$($(#[$field_doc:meta])* $field:ident: $Field:ty,)*}
        => $($answer:tt)*
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub struct $Name {$($(#[$field_doc])* pub $field: $Field,)*}

        impl Question for $Name {
            declare::answer!($($answer)*);

            fn request(&self) -> Request {
                Request::$Name {$($field: self.$field),*}
            }
        }
    };
}

/// The items of `Question` that do not depend on the request's shape.
macro_rules! answer {
    ($kind:literal, $Reply:ident($Answer:ty)) => {
        const KIND: u8 = $kind;
        type Answer = $Answer;

        fn answer(reply: Reply) -> Option<$Answer> {
            match reply {
                Reply::$Reply(answer) => Some(answer),
                _ => None,
            }
        }
    };
}

pub(super) use {answer, messages, question};
