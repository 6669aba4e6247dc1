//! Numbers as text, fast. An OBJ file is almost all digits, and `write!` would take ten times as
//! long as the disk.

/// Digits are made eight at a time, a byte each, in one `u64`.
const GROUP_DIGITS: usize = 8;
/// The first number that is too long for one group.
const GROUP_LIMIT: u64 = 100_000_000;
/// With more places, a number under 10^8 would overflow a `u64` once its point is moved past them.
const MOST_PLACES: f64 = 11.0;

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

    /// Appends the first `length` bytes of `piece`. The next piece overwrites the rest.
    #[inline(always)]
    fn first_of<const N: usize>(&mut self, piece: &[u8; N], length: usize) {
        self.bytes[self.length..][..N].copy_from_slice(piece);
        self.length += length;
    }

    /// Appends all of `piece`.
    #[inline(always)]
    pub fn literal<const N: usize>(&mut self, piece: &[u8; N]) {
        self.first_of(piece, N);
    }

    /// Appends a text that was made earlier.
    #[inline(always)]
    pub fn word(&mut self, word: &Word) {
        self.first_of(&word.bytes, word.length.into());
    }

    /// A number under 10^8.
    #[inline(always)]
    pub fn integer(&mut self, number: u32) {
        let digits = eight_digits(number);
        // Leading zeros become low bytes of 0. The last digit stays, even if it is one.
        let values = digits ^ u64::from_le_bytes(*b"00000000");
        let zeros = (values.trailing_zeros() / u8::BITS).min(GROUP_DIGITS as u32 - 1);
        self.first_of(&without_first(digits, zeros as usize), GROUP_DIGITS - zeros as usize);
    }

    /// A number under 10^8 in size, after a space.
    #[inline(always)]
    pub fn decimal(&mut self, number: f64, places: Places) {
        let scaled = (number.abs() * places.scale as f64 + 0.5) as u64;
        // A number that rounds to 0 has no sign.
        let is_negative = number < 0.0 && scaled > 0;
        self.first_of(b" -", if is_negative { 2 } else { 1 });
        self.integer((scaled / places.scale) as u32);
        self.literal(b".");
        let fraction = scaled % places.scale;
        if places.count > GROUP_DIGITS {
            self.last_digits((fraction / GROUP_LIMIT) as u32, places.count - GROUP_DIGITS);
        }
        self.last_digits((fraction % GROUP_LIMIT) as u32, places.count.min(GROUP_DIGITS));
    }

    /// The last `count` digits of `number`, with any leading zeros.
    #[inline(always)]
    fn last_digits(&mut self, number: u32, count: usize) {
        self.first_of(&without_first(eight_digits(number), GROUP_DIGITS - count), count);
    }
}

/// A group's text, with its first `count` digits dropped and the rest moved to the front.
#[inline(always)]
fn without_first(digits: u64, count: usize) -> [u8; GROUP_DIGITS] {
    (digits >> (u8::BITS as usize * count)).to_le_bytes()
}

/// With leading zeros, the first digit in the lowest byte.
#[inline(always)]
fn eight_digits(number: u32) -> u64 {
    let first_four = FOUR_DIGITS[(number / 10_000 % 10_000) as usize];
    let last_four = FOUR_DIGITS[(number % 10_000) as usize];
    u64::from(first_four) | u64::from(last_four) << 32
}

/// The texts from `0000` to `9999`, each with its first digit in the lowest byte.
static FOUR_DIGITS: [u32; 10_000] = {
    const fn last_digit(number: usize) -> u8 {
        b'0' + (number % 10) as u8
    }
    let mut table = [0; 10_000];
    let mut n = 0;
    while n < table.len() {
        table[n] = u32::from_le_bytes([last_digit(n / 1000), last_digit(n / 100), last_digit(n / 10), last_digit(n)]);
        n += 1;
    }
    table
};

/// How many digits follow the decimal point.
#[derive(Clone, Copy)]
pub struct Places {
    count: usize,
    /// 10 to the power of `count`.
    scale: u64,
}

impl Places {
    /// Exactly `count`, from 1 to 11.
    pub const fn new(count: u32) -> Self {
        Self { count: count as usize, scale: 10u64.pow(count) }
    }

    /// The fewest whose last digit is worth no more than `step`, from 1 to 11.
    pub fn resolving(step: f64) -> Self {
        Self::new((-step.log10()).ceil().clamp(1.0, MOST_PLACES) as u32)
    }
}

/// A short text made once, to be copied many times.
#[derive(Clone, Copy)]
pub struct Word {
    bytes: [u8; Self::ROOM],
    length: u8,
}

impl Word {
    /// The most bytes that it holds. With its length, that makes 32.
    pub const ROOM: usize = 31;

    /// Keeps what `write` appends. A number needs up to 7 bytes to spare after it.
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

    fn written(write: impl FnOnce(&mut Text)) -> String {
        let mut bytes = Vec::new();
        Text::append(&mut bytes, 30, write);
        String::from_utf8(bytes).unwrap()
    }

    #[test]
    fn integers_have_no_leading_zeros() {
        for number in [0, 7, 10, 9_999, 10_000, 10_203_040, 99_999_999] {
            assert_eq!(written(|text| text.integer(number)), number.to_string());
        }
    }

    #[test]
    fn a_number_that_rounds_to_zero_has_no_sign() {
        assert_eq!(written(|text| text.decimal(-0.004, Places::new(2))), " 0.00");
    }

    #[test]
    fn places_are_the_fewest_that_show_a_step() {
        for (step, count) in [(500.0, 1), (0.02, 2), (0.009, 3), (0.0, 11)] {
            assert_eq!(Places::resolving(step).count, count);
        }
    }
}
