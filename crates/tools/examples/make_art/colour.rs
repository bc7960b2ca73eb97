/// Red, green and blue from 0 to 255.
pub type Colour = [f32; 3];

pub fn mix(from: Colour, to: Colour, amount: f32) -> Colour {
    std::array::from_fn(|channel| {
        from[channel] + (to[channel] - from[channel]) * amount.clamp(0.0, 1.0)
    })
}

/// Darkens blue fastest, so that shade stays warm.
pub fn shade([red, green, blue]: Colour, light: f32) -> Colour {
    [
        red * light.powf(0.85),
        green * light.powf(1.1),
        blue * light.powf(1.45),
    ]
}

/// Returns 0 at `from`, 1 at `to`, and eases in between.
pub fn ease(from: f32, to: f32, at: f32) -> f32 {
    let part = ((at - from) / (to - from)).clamp(0.0, 1.0);
    part * part * (3.0 - 2.0 * part)
}

pub fn bytes(colour: Colour) -> [u8; 3] {
    colour.map(|channel| channel.round() as u8)
}
