//! How values are laid out in a message. Reading one validates it, and never panics.

mod aqua;
mod fifteen;
mod treasure;

use super::frame::Writer;
use super::refusal::Refusal;

/// A value with a layout on the wire.
pub(super) trait Field: Sized {
    fn put(&self, out: &mut Writer<'_>);

    /// `None` if the bytes run out, or make no legal value.
    fn take(fields: &mut Fields<'_>) -> Option<Self>;
}

impl Writer<'_> {
    pub(super) fn put<T: Field>(&mut self, field: &T) {
        field.put(self);
    }

    /// Writes a message of one field.
    pub(super) fn message(&mut self, kind: u8, field: &impl Field) {
        self.put(&kind);
        self.put(field);
    }

    /// Packs values of `BITS` bits each, from the low end of each byte. Spare bits are zero.
    fn pack<const BITS: usize>(&mut self, values: impl Iterator<Item = u8>) {
        let (mut byte, mut filled) = (0, 0);
        for value in values {
            byte |= value << filled;
            filled += BITS;
            if filled == 8 {
                self.put(&byte);
                (byte, filled) = (0, 0);
            }
        }
        if filled > 0 {
            self.put(&byte);
        }
    }
}

/// The bytes of a message that are still to be read.
pub(super) struct Fields<'a>(pub &'a [u8]);

impl<'a> Fields<'a> {
    pub fn take<T: Field>(&mut self) -> Result<T, Refusal> {
        T::take(self).ok_or(Refusal::Malformed)
    }

    pub const fn end(&self) -> Result<(), Refusal> {
        match self.0 {
            [] => Ok(()),
            _ => Err(Refusal::Malformed),
        }
    }

    pub fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        let (taken, rest) = self.0.split_at_checked(count)?;
        self.0 = rest;
        Some(taken)
    }

    /// Undoes [`Writer::pack`], for `count` values.
    fn unpack<const BITS: usize>(
        &mut self,
        count: usize,
    ) -> Option<impl Iterator<Item = u8> + use<'a, BITS>> {
        let bytes = self.bytes((count * BITS).div_ceil(8))?;
        Some((0..count).map_while(move |index| {
            let bit = index * BITS;
            Some(bytes.get(bit / 8)? >> (bit % 8) & ((1 << BITS) - 1))
        }))
    }
}

/// Lays a type out as one byte, which is the code of one of its values.
macro_rules! one_byte {
    ($Type:ty: $values:expr, $code:expr) => {
        impl Field for $Type {
            fn put(&self, out: &mut Writer<'_>) {
                out.put::<u8>(&$code(*self));
            }

            fn take(fields: &mut Fields<'_>) -> Option<Self> {
                let byte = u8::take(fields)?;
                $values.into_iter().find(|&value| $code(value) == byte)
            }
        }
    };
}

pub(super) use one_byte;

macro_rules! little_endian {
    ($($number:ty),*) => {$(
        impl Field for $number {
            fn put(&self, out: &mut Writer<'_>) {
                out.write(&self.to_le_bytes());
            }

            fn take(fields: &mut Fields<'_>) -> Option<Self> {
                let bytes = fields.bytes(size_of::<Self>())?;
                bytes.try_into().ok().map(Self::from_le_bytes)
            }
        }
    )*};
}

little_endian!(u8, u16, u32, u64);
one_byte!(bool: [false, true], u8::from);
one_byte!(Refusal: [Self::Version, Self::Unknown, Self::Malformed], |refusal| refusal as u8);

impl<T: Field> Field for Option<T> {
    fn put(&self, out: &mut Writer<'_>) {
        out.put(&self.is_some());
        if let Some(value) = self {
            out.put(value);
        }
    }

    fn take(fields: &mut Fields<'_>) -> Option<Self> {
        Some(if bool::take(fields)? {
            Some(T::take(fields)?)
        } else {
            None
        })
    }
}

impl<A: Field, B: Field> Field for (A, B) {
    fn put(&self, out: &mut Writer<'_>) {
        out.put(&self.0);
        out.put(&self.1);
    }

    fn take(fields: &mut Fields<'_>) -> Option<Self> {
        Some((A::take(fields)?, B::take(fields)?))
    }
}
