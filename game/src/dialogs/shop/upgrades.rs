//! The picture and the words of a weapon's upgrade.

use super::{measures::percent, text};
use crate::services::assets::{MessageKey, Picture, Strings};
use castle_rules::content::{Effect, Status, Upgrade};

pub fn upgrade_picture(upgrade: &Upgrade) -> Picture {
    look(upgrade).0
}

pub fn upgrade_text(strings: &Strings, upgrade: &Upgrade) -> String {
    let key = look(upgrade).1;
    match upgrade {
        Upgrade::Stronger(times)
        | Upgrade::Faster(times)
        | Upgrade::Wider(times)
        | Upgrade::Farther(times)
        | Upgrade::Longer(times) => strings.fill(key, [percent(times.get() - 1.0).into()]),
        Upgrade::Shots(more)
        | Upgrade::Targets(more)
        | Upgrade::Pierce(more)
        | Upgrade::Bounces(more) => strings.fill(key, [more.get().into()]),
        Upgrade::OnHit(_) => strings.get(key),
    }
}

fn look(upgrade: &Upgrade) -> (Picture, MessageKey) {
    match upgrade {
        Upgrade::Stronger(_) => (Picture::UpgradeStronger, text::UPGRADE_STRONGER),
        Upgrade::Faster(_) => (Picture::UpgradeFaster, text::UPGRADE_FASTER),
        Upgrade::Wider(_) => (Picture::UpgradeWider, text::UPGRADE_WIDER),
        Upgrade::Farther(_) => (Picture::UpgradeFarther, text::UPGRADE_FARTHER),
        Upgrade::Longer(_) => (Picture::UpgradeLonger, text::UPGRADE_LONGER),
        Upgrade::Shots(_) => (Picture::UpgradeShots, text::UPGRADE_SHOTS),
        Upgrade::Targets(_) => (Picture::UpgradeTargets, text::UPGRADE_TARGETS),
        Upgrade::Pierce(_) => (Picture::UpgradePierce, text::UPGRADE_PIERCE),
        Upgrade::Bounces(_) => (Picture::UpgradeBounces, text::UPGRADE_BOUNCES),
        Upgrade::OnHit(effect) => (Effect::flatten(std::slice::from_ref(effect)).into_iter())
            .find_map(look_of_effect)
            .unwrap_or((Picture::UpgradeStronger, text::UPGRADE_OTHER)),
    }
}

fn look_of_effect(effect: &Effect) -> Option<(Picture, MessageKey)> {
    Some(match effect {
        Effect::Slow { .. } => (Picture::UpgradeSlow, text::UPGRADE_SLOW),
        Effect::Status(Status::Stun) => (Picture::UpgradeStun, text::UPGRADE_STUN),
        Effect::Status(Status::Poison) => (Picture::UpgradePoison, text::UPGRADE_POISON),
        Effect::Push(_) => (Picture::UpgradePush, text::UPGRADE_PUSH),
        Effect::Weaken { .. } => (Picture::UpgradeWeaken, text::UPGRADE_WEAKEN),
        Effect::Area(_) => (Picture::UpgradeBlast, text::UPGRADE_BLAST),
        Effect::Execute(_) => (Picture::UpgradeExecute, text::UPGRADE_EXECUTE),
        Effect::Reveal(_) => (Picture::UpgradeReveal, text::UPGRADE_REVEAL),
        Effect::Charm(_) => (Picture::UpgradeCharm, text::UPGRADE_CHARM),
        Effect::Patch(_) => (Picture::UpgradeBurn, text::UPGRADE_OTHER),
        Effect::Coins(_) => (Picture::UpgradeCoins, text::UPGRADE_OTHER),
        Effect::Mana(_) => (Picture::UpgradeMana, text::UPGRADE_OTHER),
        _ => return None,
    })
}
