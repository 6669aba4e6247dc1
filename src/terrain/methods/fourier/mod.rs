//! Fourier synthesis: the land as a sum of waves, each of random phase and of the height that the
//! surface's spectrum asks for. Every wave fits the map a whole number of times, so the map wraps.
//! Every point depends on every wave, so no part can be computed alone.

mod spectrum;
mod synthesis;
mod transform;

pub use spectrum::Waves;
pub use synthesis::synthesise;
pub use transform::Transform;
