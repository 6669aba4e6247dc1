//! The kinds of map.

use crate::formats::png::Channels;
use strum::{EnumMessage, IntoStaticStr, VariantArray};

/// What a picture of the land shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum MapKind {
    /// Black for the lowest point and white for the highest.
    #[default]
    Height,
    /// Sand, plants, rock and snow, as in the view but unlit.
    Colour,
    /// Grey, lit from the north-west.
    Hillshade,
    /// Red points east and green north, as OpenGL, Unity and Godot expect. For Unreal, green points south.
    Normal,
    /// Weights that sum to 1: plants in red, rock in green, sand in blue and snow in alpha.
    Splat,
    /// Black on level ground and white on a sheer cliff, by the angle.
    Slope,
    /// The more land drains through a point, the whiter.
    Flow,
    /// White on valley floors, fans and beaches, and black on rock. It needs deposits.
    Sediment,
    /// White on the sea, lakes and rivers, and black elsewhere.
    Water,
    /// White where a river runs, and black elsewhere.
    Rivers,
    /// The classic demo effect: heights through a rainbow.
    Plasma,
    /// High ground as cloud, and low as blue sky.
    Clouds,
}

impl MapKind {
    /// Whether it is a picture to tile, which must not repeat a wrapped map's first row and column.
    pub fn is_texture(self) -> bool {
        matches!(self, Self::Plasma | Self::Clouds)
    }

    /// Which of a pixel's channels it uses.
    pub fn channels(self) -> Channels {
        match self {
            Self::Hillshade | Self::Slope | Self::Flow | Self::Sediment | Self::Water | Self::Rivers => {
                Channels::Grayscale
            }
            Self::Splat => Channels::Rgba,
            _ => Channels::Rgb,
        }
    }
}
