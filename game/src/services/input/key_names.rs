//! Keys are bound by their place, and named by what the player's layout prints there.

use fyrox::{
    event::{Event, WindowEvent},
    keyboard::{Key, KeyCode, PhysicalKey},
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The keys that differ between layouts, as an American one has them. Digits are left out: where they
/// need Shift, their keys still go by them.
#[rustfmt::skip]
pub(super) const AMERICAN: [(KeyCode, char); 37] = {
    use KeyCode::*;
    [
        (Backquote, '`'), (Minus, '-'), (Equal, '='),
        (KeyQ, 'Q'), (KeyW, 'W'), (KeyE, 'E'), (KeyR, 'R'), (KeyT, 'T'), (KeyY, 'Y'), (KeyU, 'U'),
        (KeyI, 'I'), (KeyO, 'O'), (KeyP, 'P'), (BracketLeft, '['), (BracketRight, ']'),
        (KeyA, 'A'), (KeyS, 'S'), (KeyD, 'D'), (KeyF, 'F'), (KeyG, 'G'), (KeyH, 'H'), (KeyJ, 'J'),
        (KeyK, 'K'), (KeyL, 'L'), (Semicolon, ';'), (Quote, '\''), (Backslash, '\\'),
        (KeyZ, 'Z'), (KeyX, 'X'), (KeyC, 'C'), (KeyV, 'V'), (KeyB, 'B'), (KeyN, 'N'), (KeyM, 'M'),
        (Comma, ','), (Period, '.'), (Slash, '/'),
    ]
};

/// A key, and what it types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyLabel(pub KeyCode, pub char);

impl KeyLabel {
    /// Only a letter counts, as any other sign may come from Shift or Alt Gr.
    pub fn typed_in(event: &Event<()>) -> Option<Self> {
        let Event::WindowEvent { event: WindowEvent::KeyboardInput { event: key, .. }, .. } = event
        else {
            return None;
        };
        let (PhysicalKey::Code(code), Key::Character(text)) = (key.physical_key, &key.logical_key)
        else {
            return None;
        };
        text.parse().ok().filter(char::is_ascii_alphabetic).map(|letter| Self(code, letter))
    }
}

/// Those that are not the American ones.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct KeyNames(BTreeMap<KeyCode, char>);

impl KeyNames {
    pub fn get(&self, key: KeyCode) -> Option<char> {
        self.0.get(&key).copied()
    }

    /// The key that had that name takes this one's old name. Most layouts differ by such swaps, so
    /// one press of A on a French keyboard tells of Q too.
    pub fn learn(&mut self, KeyLabel(key, sign): KeyLabel) {
        let mut all = AMERICAN.map(|(key, usual)| (key, self.get(key).unwrap_or(usual)));
        // The font has no other signs. Keyboards of other scripts print the American ones too.
        let (Some(place), true) = (all.iter().position(|it| it.0 == key), sign.is_ascii_graphic())
        else {
            return;
        };
        let name = sign.to_ascii_uppercase();
        let old = all[place].1;
        all.iter_mut().filter(|it| it.1 == name).for_each(|it| it.1 = old);
        all[place].1 = name;
        self.0 = all.into_iter().filter(|it| !AMERICAN.contains(it)).collect();
    }
}

#[cfg(test)]
mod tests {
    use super::{KeyCode::*, *};

    fn after(labels: &[(KeyCode, char)]) -> Vec<(KeyCode, char)> {
        let mut names = KeyNames::default();
        labels.iter().for_each(|&(key, sign)| names.learn(KeyLabel(key, sign)));
        names.0.into_iter().collect()
    }

    #[test]
    fn one_letter_tells_of_the_key_that_it_is_swapped_with() {
        assert_eq!(after(&[(KeyA, 'q')]), [(KeyA, 'Q'), (KeyQ, 'A')]);
        assert_eq!(after(&[(KeyA, 'q'), (KeyQ, 'a'), (KeyA, 'Q')]), [(KeyA, 'Q'), (KeyQ, 'A')]);
        assert_eq!(after(&[(KeyA, 'q'), (KeyQ, 'q')]), []);
    }

    #[test]
    fn digits_and_other_scripts_keep_their_names() {
        assert_eq!(after(&[(Digit1, '&'), (KeyQ, 'й'), (KeyW, 'ㅈ')]), []);
    }

    #[test]
    fn a_whole_layout_is_learnt_whatever_came_before() {
        let dvorak = "`[]',.pyfgcrl/=aoeuidhtns-\\;qjkxbmwvz".chars();
        let labels = Vec::from_iter(AMERICAN.map(|it| it.0).into_iter().zip(dvorak));
        let learnt = after(&[&[(KeyA, 'q'), (KeyZ, 'y')], &labels[..]].concat());
        for (key, sign) in labels {
            let name = learnt.iter().chain(&AMERICAN).find(|it| it.0 == key).unwrap().1;
            assert_eq!(name, sign.to_ascii_uppercase());
        }
    }
}
