//! GeoTIFF's keys, which are packed into three of a TIFF's tags.

use std::collections::BTreeMap;

const DOUBLES_TAG: u16 = 34736;
const TEXT_TAG: u16 = 34737;
/// The directory's version, and the keys' revision: GeoTIFF 1.0.
const HEADER: [u16; 3] = [1, 1, 0];

/// The three tags.
#[derive(Debug, Default)]
pub struct GeoKeyTags {
    /// A header, and then each key's number, tag, length and value or offset.
    pub directory: Vec<u16>,
    /// The values that are numbers.
    pub doubles: Vec<f64>,
    /// The values that are text, each followed by a bar.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Code(u16),
    Numbers(Vec<f64>),
    Text(String),
}

/// The keys, by number.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GeoKeys(pub(super) BTreeMap<u16, Value>);

impl GeoKeys {
    /// Stands for a thing that has no EPSG code.
    pub(super) const USER_DEFINED: u16 = 32767;
    pub(super) const RASTER_TYPE: u16 = 1025;

    /// A key whose value lies outside its tag is left out.
    pub fn unpack(tags: &GeoKeyTags) -> Self {
        let entry = |&[key, tag, length, value]: &[u16; 4]| {
            let span = usize::from(value)..usize::from(value) + usize::from(length);
            let value = match tag {
                0 => Value::Code(value),
                DOUBLES_TAG => Value::Numbers(tags.doubles.get(span)?.to_vec()),
                TEXT_TAG => Value::Text(tags.text.get(span)?.trim_end_matches('|').to_owned()),
                _ => return None,
            };
            Some((key, value))
        };
        Self(tags.directory.as_chunks().0.iter().skip(1).filter_map(entry).collect())
    }

    /// Ready to be written.
    pub fn pack(&self) -> GeoKeyTags {
        let mut tags =
            GeoKeyTags { directory: [&HEADER[..], &[self.0.len() as u16]].concat(), ..GeoKeyTags::default() };
        for (&key, value) in &self.0 {
            match value {
                Value::Code(code) => tags.directory.extend([key, 0, 1, *code]),
                Value::Numbers(numbers) => {
                    tags.directory.extend([key, DOUBLES_TAG, numbers.len() as u16, tags.doubles.len() as u16]);
                    tags.doubles.extend(numbers);
                }
                Value::Text(text) => {
                    // The tag holds plain ASCII only.
                    let text = text.replace(|letter: char| !letter.is_ascii() || letter.is_control(), " ") + "|";
                    tags.directory.extend([key, TEXT_TAG, text.len() as u16, tags.text.len() as u16]);
                    tags.text += &text;
                }
            }
        }
        tags
    }

    /// Whether the file's tie point is a cell's centre, and not its corner.
    pub fn ties_centres(&self) -> bool {
        const PIXEL_IS_POINT: u16 = 2;
        self.code(Self::RASTER_TYPE) == Some(PIXEL_IS_POINT)
    }

    /// Nothing, if it is undefined or user-defined.
    pub(super) fn code(&self, key: u16) -> Option<u16> {
        match self.0.get(&key)? {
            &Value::Code(code @ 1..Self::USER_DEFINED) => Some(code),
            _ => None,
        }
    }

    pub(super) fn number(&self, key: u16) -> Option<f64> {
        if let Value::Numbers(numbers) = self.0.get(&key)? { numbers.first().copied() } else { None }
    }

    pub(super) fn text(&self, key: u16) -> Option<&str> {
        if let Value::Text(text) = self.0.get(&key)? { Some(text) } else { None }
    }
}
