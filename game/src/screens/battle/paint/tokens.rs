//! Shots, and what a champion's guard or trick puts on the field.

use super::monsters::Placed;
use crate::{
    context::Context,
    render::{GOLD, INK, Quad, numerals},
    services::assets::Picture,
};
use castle_rules::{Monster, Role, Token, Vec2, content::TrickKind};
use fyrox::core::color::Color;

/// Its drawing alone would be lost on snow.
const ICE: Color = Color::opaque(110, 190, 255);
const KEYS: [Picture; 3] = [Picture::TokenSunKey, Picture::TokenMoonKey, Picture::TokenStarKey];
const LOCKS: [Picture; 3] = [Picture::MarkSunLock, Picture::MarkMoonLock, Picture::MarkStarLock];

/// Numerals are in another atlas, so they go into `numbers`.
pub fn paint_tokens(
    ctx: &Context,
    placed: &[Placed],
    quads: &mut Vec<Quad>,
    numbers: &mut Vec<Quad>,
) {
    let art = &ctx.assets.art;
    for it in placed.iter().filter(|it| it.monster.condition.trick == Some(TrickKind::Keys)) {
        quads.push(Quad::new(&art[of_shape(LOCKS, it.monster.condition.lock)], it.centre()));
    }
    for it in placed {
        let (token, centre, side) = (it.monster, it.centre(), 2.25 * it.radius);
        let Some(picture) = picture_of(token) else { continue };
        let arrival = (token.ticks_in_phase as f32 / 8.0 + 0.3).min(1.0);
        let size = match token.role {
            Role::Token(Token::Gate) => 0.85,
            // Smaller than what a tap can hit, so that it never passes for a monster.
            Role::Shot => 0.68,
            Role::Token(Token::Ice(_) | Token::Door | Token::Snowball) => 1.35,
            Role::Token(Token::Drum | Token::Claw(_)) if token.is_live_in(0) => 1.25,
            _ => 1.0 + 0.05 * (ctx.clock * 8.0).sin(),
        };
        let turn = if picture == Picture::TokenSnowball { 4.0 * ctx.clock } else { 0.0 };
        let color = if picture == Picture::TokenIce { ICE } else { Color::WHITE };
        let quad = Quad::new(&art[picture], centre).sized(side, side).scale(size * arrival);
        quads.push(quad.rotate(turn).color(color));
        let corner = centre + Vec2::new(0.5, 0.4) * it.radius;
        match token.role {
            Role::Token(Token::Sword(number)) => {
                numbers.extend(numerals(art, number, corner, 1.1).map(|quad| quad.color(GOLD)));
            }
            Role::Token(Token::Snowball) => {
                let above =
                    centre - Vec2::new(0.0, 1.6 * it.radius + 6.0 * (9.0 * ctx.clock).sin());
                quads.push(Quad::new(&art[Picture::MarkFlick], above).scale(1.4));
            }
            // A ring closes on the drum's rim at each beat.
            Role::Token(Token::Drum) => {
                let width = side * (1.0 + 1.8 * (1.0 - token.beat()));
                let ring = |width| Quad::new(&art[Picture::FxRing], centre).sized(width, width);
                quads.extend([ring(width + 7.0).color(INK), ring(width).color(GOLD)]);
                numbers.extend(numerals(art, token.hp, corner, 1.1));
            }
            _ => {}
        }
    }
}

/// `shape` starts at 1.
fn of_shape(pictures: [Picture; 3], shape: u32) -> Picture {
    pictures[shape.saturating_sub(1) as usize % pictures.len()]
}

/// `None` for what is drawn as a monster.
fn picture_of(target: &Monster) -> Option<Picture> {
    let token = match target.role {
        Role::Token(token) => token,
        Role::Shot => return Some(Picture::TokenCurse),
        Role::Marcher | Role::Minion => return None,
    };
    let by_state = |live, other| if target.is_live_in(0) { live } else { other };
    Some(match token {
        Token::Clone => return None,
        Token::Ward => Picture::TokenWard,
        Token::Gate => Picture::TokenGate,
        Token::Door => Picture::TokenDoor,
        Token::Pearl => Picture::TokenPearl,
        Token::Sword(_) => Picture::TokenSword,
        Token::Ice(_) => Picture::TokenIce,
        Token::Shade => Picture::TokenShade,
        Token::Guilty => Picture::TokenGuilty,
        Token::Innocent => Picture::TokenInnocent,
        Token::Crown => Picture::TokenCrown,
        Token::Mound(_) => by_state(Picture::TokenMoundSting, Picture::TokenMound),
        Token::Claw(_) => by_state(Picture::TokenClawOpen, Picture::TokenClawShut),
        Token::Brazier => by_state(Picture::TokenBrazierLit, Picture::TokenBrazier),
        Token::Snowball => Picture::TokenSnowball,
        Token::Drum => Picture::TokenDrum,
        Token::Key(shape) => of_shape(KEYS, shape),
    })
}
