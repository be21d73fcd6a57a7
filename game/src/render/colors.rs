use castle_rules::content::Rarity;
use fyrox::core::color::Color;

pub const PAPER: Color = Color::opaque(0xF0, 0xE6, 0xD3);
pub const INK: Color = Color::opaque(0x2B, 0x1D, 0x1A);
pub const RED: Color = Color::opaque(0xD7, 0x26, 0x38);
pub const GOLD: Color = Color::opaque(0xF2, 0xB7, 0x05);

pub fn rarity_color(rarity: Rarity) -> Color {
    match rarity {
        Rarity::Magic => Color::opaque(0x2E, 0x86, 0xAB),
        Rarity::Rare => GOLD,
        Rarity::Legendary => RED,
        _ => PAPER,
    }
}
