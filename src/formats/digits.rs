//! Numbers as text, fast. An OBJ file is almost all digits, and `write!` would take ten times as
//! long as the disk.

/// Appends to a buffer. Every piece is copied at a fixed length and then trimmed, which avoids a
/// call to `memcpy` for each.
pub struct Text<'a> {
    bytes: &'a mut [u8],
    length: usize,
}

impl Text<'_> {
    /// Lets `write` append up to `room` bytes to `bytes`.
    #[inline(always)]
    pub fn append(bytes: &mut Vec<u8>, room: usize, write: impl FnOnce(&mut Text)) {
        let length = bytes.len();
        bytes.resize(length + room + Word::ROOM, 0);
        let mut text = Text { bytes, length };
        write(&mut text);
        let length = text.length;
        bytes.truncate(length);
    }

    #[inline(always)]
    fn first_of<const N: usize>(&mut self, piece: &[u8; N], length: usize) {
        self.bytes[self.length..][..N].copy_from_slice(piece);
        self.length += length;
    }

    #[inline(always)]
    pub fn literal<const N: usize>(&mut self, piece: &[u8; N]) {
        self.first_of(piece, N);
    }

    #[inline(always)]
    pub fn word(&mut self, word: &Word) {
        self.first_of(&word.bytes, word.length.into());
    }

    /// A number under 10^8.
    #[inline(always)]
    pub fn integer(&mut self, number: u32) {
        let digits = eight_digits(number);
        let zeros = ((digits ^ u64::from_le_bytes(*b"00000000")).trailing_zeros() / 8).min(7);
        self.first_of(&(digits >> (8 * zeros)).to_le_bytes(), 8 - zeros as usize);
    }

    /// A number under 10^8 in size, after a space.
    #[inline(always)]
    pub fn decimal(&mut self, number: f64, places: Places) {
        let scaled = (number.abs() * places.scale as f64 + 0.5) as u64;
        self.first_of(b" -", if number < 0.0 && scaled > 0 { 2 } else { 1 });
        self.integer((scaled / places.scale) as u32);
        self.literal(b".");
        let (fraction, count) = (scaled % places.scale, places.count);
        if count > 8 {
            self.last_digits((fraction / 100_000_000) as u32, count - 8);
        }
        self.last_digits((fraction % 100_000_000) as u32, count.min(8));
    }

    #[inline(always)]
    fn last_digits(&mut self, number: u32, count: usize) {
        self.first_of(&(eight_digits(number) >> (8 * (8 - count))).to_le_bytes(), count);
    }
}

/// With leading zeros, the first digit in the lowest byte.
#[inline(always)]
fn eight_digits(number: u32) -> u64 {
    static FOUR_DIGITS: [u32; 10_000] = {
        let (mut table, mut n) = ([0; 10_000], 0);
        while n < 10_000 {
            table[n as usize] = 0x3030_3030 | (n / 1000) | (n / 100 % 10) << 8 | (n / 10 % 10) << 16 | (n % 10) << 24;
            n += 1;
        }
        table
    };
    u64::from(FOUR_DIGITS[(number / 10_000 % 10_000) as usize])
        | u64::from(FOUR_DIGITS[(number % 10_000) as usize]) << 32
}

/// How many digits follow the decimal point.
#[derive(Clone, Copy)]
pub struct Places {
    count: usize,
    scale: u64,
}

impl Places {
    pub const fn new(count: u32) -> Self {
        Self { count: count as usize, scale: 10u64.pow(count) }
    }

    /// The fewest whose last digit is worth no more than `step`, from 1 to 11.
    pub fn resolving(step: f64) -> Self {
        Self::new((-step.log10()).ceil().clamp(1.0, 11.0) as u32)
    }
}

/// A short text made once, to be copied many times.
#[derive(Clone, Copy)]
pub struct Word {
    bytes: [u8; Self::ROOM],
    length: u8,
}

impl Word {
    pub const ROOM: usize = 31;

    #[inline(always)]
    pub fn new(write: impl FnOnce(&mut Text)) -> Self {
        let mut bytes = [0; Self::ROOM];
        let mut text = Text { bytes: &mut bytes, length: 0 };
        write(&mut text);
        let length = text.length as u8;
        Self { bytes, length }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decimals_read_as_the_standard_library_writes_them() {
        for number in [0.0, 1.0, -1.0, 0.1234567890123, -987.654321, 9.9999999, 3_400_000.125_1] {
            for count in [1, 3, 8] {
                let mut bytes = Vec::new();
                Text::append(&mut bytes, 30, |text| text.decimal(number, Places::new(count)));
                assert_eq!(String::from_utf8_lossy(&bytes), format!(" {number:.*}", count as usize));
            }
        }
        let mut bytes = Vec::new();
        Text::append(&mut bytes, 30, |text| text.decimal(-0.00123456789, Places::new(11)));
        assert_eq!(bytes, b" -0.00123456789");
    }
}
