//! Smooth noise at any position, which is what keeps a stroke from looking drawn. It is plain arithmetic, so it vectorises.

use glam::Vec2;

/// Adding it leaves a whole number in a float's low bits.
const ROUNDER: f32 = 12_582_912.0;
/// From one octave to the next: about twice as fine, and turned so that their lattices do not line up.
const NEXT_OCTAVE: Vec2 = Vec2::new(1.62, 1.24);

/// One field of gradient noise (Perlin, 1985).
#[derive(Clone, Copy, Debug)]
pub struct Noise(pub u32);

impl Noise {
    /// A field that has nothing to do with this one.
    #[inline(always)]
    pub fn other(self, number: u32) -> Self {
        Self(self.0.wrapping_add(number.wrapping_mul(0x9e37_79b9)))
    }

    /// Within ± 1, and usually ± 0.35. Its swells are about 1 wide.
    #[inline(always)]
    pub fn at(self, place: Vec2) -> f32 {
        let corner = Vec2::new(place.x.floor(), place.y.floor());
        let Vec2 { x, y } = place - corner;
        let [column, row] = [(corner.x + ROUNDER).to_bits(), (corner.y + ROUNDER).to_bits()];
        let north = mix(self.rise([column, row], x, y), self.rise([column + 1, row], x - 1.0, y), x);
        let south =
            mix(self.rise([column, row + 1], x, y - 1.0), self.rise([column + 1, row + 1], x - 1.0, y - 1.0), x);
        mix(north, south, y) * (1.0 / 32768.0)
    }

    /// The height of a lattice point's own random slope, (x, y) from that point.
    #[inline(always)]
    fn rise(self, [column, row]: [u32; 2], x: f32, y: f32) -> f32 {
        let bits = column.wrapping_mul(0x85eb_ca6b) ^ row.wrapping_mul(0xc2b2_ae35).wrapping_add(self.0);
        let bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d) as i32;
        (bits >> 16) as f32 * x + (bits << 9 >> 16) as f32 * y
    }

    /// The sum of up to six ever finer octaves, each `shaped` and `gain` times as strong as the last.
    #[inline(always)]
    pub fn octaves<const COUNT: u32>(self, place: Vec2, gain: f32, shaped: impl Fn(f32) -> f32) -> f32 {
        let mut sum = Sum { noise: self, place, strength: 1.0, total: 0.0, left: COUNT };
        // With a loop here, the loop over the points would not vectorise.
        sum.add(gain, &shaped).add(gain, &shaped).add(gain, &shaped);
        sum.add(gain, &shaped).add(gain, &shaped).add(gain, &shaped);
        sum.total
    }

    /// From 0 to 1, and ragged at every scale down to its last octave.
    #[inline(always)]
    pub fn share<const COUNT: u32>(self, place: Vec2) -> f32 {
        let sum = self.octaves::<COUNT>(place, 0.55, |value| value);
        0.5 + 0.5 * sum / (sum * sum + 0.16).sqrt()
    }
}

/// Octaves, part of the way through.
struct Sum {
    noise: Noise,
    place: Vec2,
    strength: f32,
    total: f32,
    left: u32,
}

impl Sum {
    #[inline(always)]
    fn add(&mut self, gain: f32, shaped: impl Fn(f32) -> f32) -> &mut Self {
        if self.left > 0 {
            self.total += self.strength * shaped(self.noise.at(self.place));
            self.noise = self.noise.other(1);
            self.place = NEXT_OCTAVE.rotate(self.place);
            self.strength *= gain;
            self.left -= 1;
        }
        self
    }
}

#[inline(always)]
fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * (share * share * (3.0 - 2.0 * share))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_continuous_and_uses_its_range() {
        let shares: Vec<_> =
            (-20_000..20_000).map(|step| Noise(7).share::<3>(Vec2::new(0.002, 0.0013) * step as f32)).collect();
        assert!(shares.array_windows().all(|[a, b]| (a - b).abs() < 0.03));
        assert!(shares.iter().all(|share| (0.0..=1.0).contains(share)));
        assert!(shares.iter().any(|&share| share < 0.15) && shares.iter().any(|&share| share > 0.85));
    }
}
