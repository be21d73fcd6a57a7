//! What sets a species apart. Any traits may be combined. Classic ignores them.

use super::{
    Effect, SpeedFactor,
    effect::{Length, Period, Share},
    is_default,
};
use crate::{Real, SpeciesId, Whole};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum_macros::{EnumIter, IntoStaticStr};

/// Declares [`Traits`] with an optional field for each trait, and [`TraitKind`] with its name.
macro_rules! traits {
    ($(
        $(#[$doc:meta])*
        $key:ident: $name:ident { $($(#[$field_doc:meta])* $field:ident: $kind:ty),* $(,)? }
    )*) => {
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
        #[serde(default, deny_unknown_fields)]
        pub struct Traits {
            $(#[serde(skip_serializing_if = "is_default")] pub $key: Option<$name>,)*
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
        #[strum(serialize_all = "kebab-case")]
        pub enum TraitKind {
            $($name,)*
        }

        impl Traits {
            /// The one that a player most needs to hear of comes first.
            pub fn kinds(&self) -> impl Iterator<Item = TraitKind> {
                [$(self.$key.as_ref().map(|_| TraitKind::$name),)*].into_iter().flatten()
            }
        }

        $(
            $(#[$doc])*
            #[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
            #[serde(deny_unknown_fields)]
            #[serde(expecting = "a trait's numbers in braces, as in \"traits\": {\"heavy\": {}}")]
            pub struct $name {
                $($(#[$field_doc])* pub $field: $kind,)*
            }
        )*
    };
}

traits! {
    /// A tap lands, but numbs the hand: no tap or flick counts for a while.
    thorns: Thorns { seconds: Period }
    /// A tap only feeds it. Left alone, it dwindles.
    swell: Swell {
        /// The share of its first HP that a tap adds.
        per_tap: Share,
        /// The share that it loses each second.
        shrink_per_second: Share,
    }
    /// A tap makes it leap along its route.
    leap: Leap { distance: Length }
    /// After a tap it hides from every hit. Each further tap keeps it in, and a flick turns it over.
    shell: Shell { seconds: Period }
    /// Turns every hit but an area's. An area, a flick or the gate's ward breaks it.
    shield: Shield {
        /// Seconds until a broken one is whole again. Without this, never.
        #[serde(default, skip_serializing_if = "is_default")]
        regrows_after: Option<Period>,
    }
    /// Travels underground in turns. Only an area or a flick brings it up early.
    burrow: Burrow {
        /// Seconds on the surface.
        every: Period,
        seconds: Period,
        speed: SpeedFactor,
    }
    /// Gives HP to the others round it.
    heal: Heal {
        every: Period,
        radius: Length,
        /// A share of each one's full HP.
        hp: Share,
    }
    /// Hurries the others round it along.
    haste: Haste { radius: Length, speed: SpeedFactor }
    /// Hides itself and the others round it from weapons.
    cover: Cover { radius: Length }
    /// Gives a shield to the nearest other that has none.
    give_shield: GiveShield { every: Period, radius: Length }
    /// Stops the nearest weapon for as long as it is this near.
    jam: Jam { radius: Length }
    /// Takes the player's mana for as long as it lives.
    drain: Drain { mana_per_second: Real<0, 10> }
    /// Draws the weapons' fire, and swallows every shot.
    lure: Lure {}
    /// Grows on each death round it.
    feast: Feast {
        radius: Length,
        /// The share of its first HP that a death adds.
        hp: Share,
    }
    /// Stands to wind up, and then dashes. A tap, a flick or a stun in the wind-up stops it.
    charge: Charge { every: Period, wind_up: Period, seconds: Period, speed: SpeedFactor }
    /// At the gate it takes gold in place of HP, and runs. Caught, it pays as much again.
    thief: Thief {
        /// Times the stage's number.
        gold: Whole<1, 1000>,
    }
    /// Falls in a heap, and rises unless the heap is tapped.
    revive: Revive {
        seconds: Period,
        /// The share of its full HP that it rises with.
        hp: Real<1, 1>,
    }
    /// Explodes as it dies. The effects hit monsters.
    bomb: Bomb { effects: Vec<Effect> }
    /// Lets others out as it dies. They must be killed too, but give nothing.
    brood: Brood {
        species: SpeciesId,
        count: Whole<1, 8>,
        /// A share of the HP of the round's ordinary monsters.
        hp: Real<1, 10>,
        /// A share of the species' own size.
        size: Real<30, 2>,
    }
    /// Runs once it is wounded.
    enrage: Enrage {
        /// The share of its full HP.
        below: Share,
        speed: SpeedFactor,
    }
    /// Heals itself, unless it is poisoned or stunned.
    regenerate: Regenerate {
        /// A share of its full HP.
        per_second: Share,
    }
    /// Only weapons that are good against ghosts see it.
    unseen: Unseen {}
    /// Passes over patches, the stage's features and weapons that are poor against the flying.
    fly: Fly { height: Real<0, 200> }
    /// A flick only staggers it.
    heavy: Heavy {}
}
