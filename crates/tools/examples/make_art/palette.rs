//! Chooses the colours that every picture is drawn in.

use mancala_render::unstable::colours::{
    COCOA, CREAM, EMBER, GOLD, LILAC, NAVY, PURPLE, SKY, TAN, WHITE,
};

use crate::colour::{Colour, bytes, mix};
use crate::glass::Sprite;
use crate::wood::MAPLE;

const FLAT_COLOURS: [[u8; 3]; 10] = [
    PURPLE, NAVY, WHITE, CREAM, GOLD, EMBER, COCOA, TAN, LILAC, SKY,
];
/// Wood fills most of a picture, so the fewer its colours, the smaller and faster each file.
const WOOD_COLOURS: usize = 11;
/// For stones and soft edges. Fewer would show as bands.
const SPRITE_COLOURS: usize = 48;
const WALNUT: Colour = [108.0, 64.0, 35.0];

pub struct Palette(Vec<Colour>);

impl Palette {
    pub fn choose(board: &[Colour], stones: &Sprite, glow: &Sprite) -> Palette {
        let mut palette = Palette(FLAT_COLOURS.iter().map(|ink| ink.map(f32::from)).collect());
        palette.add(
            WOOD_COLOURS,
            &board.iter().copied().step_by(7).collect::<Vec<_>>(),
        );
        let mut wanted: Vec<Colour> = over(stones, MAPLE).chain(over(glow, WALNUT)).collect();
        // The soft edges of shapes and letters.
        let [maple, walnut] = [MAPLE, WALNUT].map(bytes);
        let edges = [PURPLE, NAVY, EMBER, COCOA]
            .into_iter()
            .flat_map(|dark| [WHITE, CREAM, GOLD, maple].map(|light| (dark, light)));
        let more_edges = [
            (CREAM, walnut),
            (TAN, walnut),
            (TAN, COCOA),
            (LILAC, COCOA),
            (SKY, COCOA),
            (LILAC, EMBER),
            (SKY, EMBER),
        ];
        for (one, other) in edges.chain(more_edges) {
            wanted.extend((0..400).map(|step| {
                mix(
                    one.map(f32::from),
                    other.map(f32::from),
                    step as f32 / 400.0,
                )
            }));
        }
        palette.add(SPRITE_COLOURS, &wanted);
        palette
    }

    pub fn colours(&self) -> Vec<[u8; 3]> {
        self.0.iter().copied().map(bytes).collect()
    }

    /// Wood keeps to its own few colours. Only the lettering on it may use the rest.
    pub fn nearest_background(&self, colour: Colour) -> u8 {
        let (index, error) = nearest(&self.0[..FLAT_COLOURS.len() + WOOD_COLOURS], colour);
        if error < 400.0 {
            index as u8
        } else {
            nearest(&self.0, colour).0 as u8
        }
    }

    /// Adds colours by k-means, leaving those already chosen where they are.
    fn add(&mut self, count: usize, wanted: &[Colour]) {
        let fixed = self.0.len();
        for _ in 0..count {
            // Split the colour that has the most error to answer for, towards its worst sample.
            let mut errors = vec![(0.0, 0.0, [0.0; 3]); self.0.len()];
            for &colour in wanted {
                let (index, error) = nearest(&self.0, colour);
                let (total, worst, sample) = errors[index];
                errors[index] = if error > worst {
                    (total + error, error, colour)
                } else {
                    (total + error, worst, sample)
                };
            }
            let (index, (_, _, sample)) = errors
                .iter()
                .enumerate()
                .max_by(|a, b| a.1.0.total_cmp(&b.1.0))
                .unwrap();
            self.0.push(mix(self.0[index], *sample, 0.5));
            self.recentre(fixed, wanted);
        }
        for _ in 0..10 {
            self.recentre(fixed, wanted);
        }
    }

    fn recentre(&mut self, fixed: usize, wanted: &[Colour]) {
        let mut means = vec![([0.0; 3], 0.0); self.0.len()];
        for &colour in wanted {
            let (mean, count) = &mut means[nearest(&self.0, colour).0];
            *count += 1.0;
            *mean = mix(*mean, colour, 1.0 / *count);
        }
        for (colour, (mean, _)) in self
            .0
            .iter_mut()
            .zip(means)
            .skip(fixed)
            .filter(|(_, (_, count))| *count > 0.0)
        {
            *colour = mean;
        }
    }
}

fn over(sprite: &Sprite, ground: Colour) -> impl Iterator<Item = Colour> {
    let visible = sprite
        .pixels
        .iter()
        .map(|pixel| pixel.map(f32::from))
        .filter(|pixel| pixel[3] > 0.0);
    visible.map(move |[red, green, blue, alpha]| mix(ground, [red, green, blue], alpha / 255.0))
}

/// Returns the index of the nearest colour, and its squared distance.
fn nearest(colours: &[Colour], to: Colour) -> (usize, f32) {
    let distance = |colour: &Colour| {
        (0..3)
            .map(|channel| (colour[channel] - to[channel]).powi(2))
            .sum::<f32>()
    };
    colours
        .iter()
        .map(distance)
        .enumerate()
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .unwrap()
}
