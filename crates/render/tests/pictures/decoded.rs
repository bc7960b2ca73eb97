//! A picture's pixels.

use std::io::Cursor;

/// Rows of red, green and blue.
#[derive(PartialEq, Eq, Hash)]
pub struct Decoded {
    pub width: usize,
    pub pixels: Vec<[u8; 3]>,
}

/// Decodes a PNG that has no alpha channel.
pub fn decode(file: &[u8]) -> Decoded {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    assert_eq!(frame.color_type, png::ColorType::Rgb);
    Decoded {
        width: frame.width as usize,
        pixels: bytes.as_chunks().0.to_vec(),
    }
}
