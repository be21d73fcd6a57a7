//! `rules/combat.json`.

use super::{
    Ally, Behaviour, Effect, Feature, Matchups, Modifier, MonsterKind, SchemaLink, StormRules,
    bestiary::SpeedFactor,
    effect::{Amount, Length, Period, Seconds, Share, Speed},
    is_default,
};
use crate::{FeatureId, Fixed, Real, RoundId, Shared, Whole};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum_macros::{EnumIter, IntoStaticStr};

/// A place on the gauge or the resonance bar.
type GaugePoints = Real<0, 100>;

/// The numbers that every battle on Normal shares.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CombatRules {
    #[serde(rename = "$schema", default, skip_serializing)]
    _schema: SchemaLink,
    pub(crate) warden: WardenRules,
    pub hits: HitRules,
    pub statuses: StatusRules,
    pub(crate) monsters: MonsterRules,
    pub(crate) champions: ChampionRules,
    pub(crate) twists: TwistRules,
    pub(crate) hand: HandRules,
    pub(crate) resonance: ResonanceRules,
    pub(crate) gauge: GaugeRules,
    pub(crate) capture: CaptureRules,
    /// Without it, every tap has its full strength, however fast they come.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) taps: Option<TapRules>,
    /// Without it, there is no flick.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) flick: Option<FlickRules>,
    /// Without it, `against` changes no damage.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) matchups: Option<MatchupRules>,
    /// Rounds with `waves` need it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) storm: Option<StormRules>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub features: Vec<Feature>,
}

/// Taps that come faster than this share the strength of so many.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct TapRules {
    pub per_second: Real<10, 60>,
    /// How many full taps a rested hand has in store, so that an uneven rhythm loses nothing.
    pub stored: Whole<1, 10>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct FlickRules {
    /// How many a rested hand has in store.
    pub stored: Whole<1, 9>,
    /// Seconds in which one comes back.
    pub every: Period,
    /// How far a light monster flies.
    pub distance: Real<1000, 1000>,
    pub speed: Speed,
    /// How long a monster is stunned, after its flight or in place of one.
    pub stun_seconds: Seconds,
    /// Aimed at each monster that a thrown one hits.
    pub crash: Vec<Effect>,
}

/// What damage is multiplied by.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct MatchupRules {
    pub good: Real<100, 10>,
    pub poor: Share,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct WardenRules {
    pub base: WardenStats,
    pub per_level: WardenStats,
    /// At 0 HP, weapons and cards are silent for this long.
    pub down_seconds: Period,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct WardenStats {
    pub hp: Amount,
    pub attack: Amount,
    pub defence: Amount,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HitRules {
    /// The least that attack minus defence counts as.
    pub least_margin: Real<1, 10>,
    pub tap_power: Amount,
    pub crit_chance: Share,
    pub crit_damage: Real<100, 100>,
    pub block_seconds: Period,
    /// How near a monster's body a shot must come.
    pub shot_radius: Length,
    /// While this many of the player's shots fly, no more are shot. The default is 512.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    most_shots: Option<Whole<1, 4096>>,
}

impl HitRules {
    pub fn most_shots(&self) -> usize {
        self.most_shots.map_or(512, Whole::get) as usize
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StatusRules {
    pub poison_per_second: Amount,
    /// The share of the warden's attack that poison adds to that.
    #[serde(default, skip_serializing_if = "is_default")]
    pub poison_attack_share: Share,
    pub poison_seconds: Seconds,
    pub stun_seconds: Seconds,
    pub attack_up_times: Real<100, 10>,
    pub attack_up_seconds: Seconds,
    /// The share of its speed at which a charmed monster walks away.
    pub charmed_speed: Share,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct MonsterRules {
    pub fast_chase_speed: SpeedFactor,
    pub teleport_every: Period,
    pub teleport_distance: Length,
    pub swarm_radius: Length,
    /// The share of speed that each neighbour adds.
    pub swarm_speed_each: Share,
    pub swarm_neighbours: Whole<1, 20>,
    pub ranged_every: Period,
    pub ranged_power: Amount,
    pub shot_speed: Speed,
    pub summon_every: Period,
    pub minions_each: Whole<1, 8>,
    /// A share of the HP of the round's ordinary monsters.
    pub minion_hp: Real<1, 10>,
    /// A share of an ordinary monster's size.
    pub minion_size: Real<30, 2>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ChampionRules {
    pub intent_every: Period,
    /// The share of a push that moves a mini-boss or boss.
    pub push_share: Share,
    /// The shares of HP at which a boss's second and third phases begin.
    pub thresholds: [Real<1, 1>; 2],
    pub guard_seconds: Period,
    /// How many wards circle a guarded boss. A broken one comes back.
    pub wards: Whole<1, 8>,
    pub ward_reward: Vec<Effect>,
    /// Aimed at a boss whose trick has been answered.
    pub trick_reward: Vec<Effect>,
    /// The size of wards, shots and whatever else only a tap can hit.
    pub token_radius: Real<1000, 100>,
    /// Degrees a second at which tokens circle.
    pub token_turn: Real<0, 720>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct TwistRules {
    /// How far wind blows a falling monster sideways.
    pub wind_sway: Length,
    pub gust_every: Period,
    pub gust_seconds: Seconds,
    pub gust_speed: SpeedFactor,
    /// Weapons cannot see monsters above this line.
    pub fog_line: Length,
    /// Each n-th monster is a flanker.
    pub flank_every: Whole<1, 100>,
    /// The share of its route that a flanker skips.
    pub flank_start: Share,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct HandRules {
    pub max_mana: Whole<1, 10>,
    pub mana_seconds: Period,
    pub redraw_seconds: Period,
    /// How far outside a monster a card may be dropped and still find it.
    pub reach: Length,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ResonanceRules {
    pub per_kill: GaugePoints,
    pub seconds: Period,
    pub modifiers: Vec<Modifier>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct GaugeRules {
    /// The round whose clear brings the gauge.
    pub after: RoundId,
    pub start: GaugePoints,
    pub per_kill: GaugePoints,
    pub per_hit: GaugePoints,
    pub sink_per_second: GaugePoints,
    pub extreme_seconds: Period,
    /// What an extreme yin multiplies the range of the soul's next skill by.
    pub far_reach: Real<100, 10>,
    pub extreme_yang: Band,
    pub yang: Band,
    pub harmony: Band,
    pub yin: Band,
    pub extreme_yin: Band,
}

/// A stretch of the gauge, with both its ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Band {
    pub from: GaugePoints,
    pub to: GaugePoints,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    /// Run on entering it.
    #[serde(default)]
    pub effects: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
pub enum Balance {
    ExtremeYang,
    ExtremeYin,
    Yang,
    Yin,
    Harmony,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct CaptureRules {
    /// The round whose clear brings capturing.
    pub after: RoundId,
    pub mana: Whole<0, 10>,
    /// The most of its HP that a monster may have left.
    pub hp_share: Share,
    pub chance: Share,
    /// How a summoned monster fights, by its behaviour.
    pub summons: Summons,
    /// Multiplies the power of a summoned mini-boss or boss.
    pub champion_power: Real<10, 100>,
    /// How a monster that has changed sides fights.
    pub turncoat: Shared<Ally>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Summons {
    chase: Shared<Ally>,
    fast_chase: Shared<Ally>,
    teleport: Shared<Ally>,
    swarm: Shared<Ally>,
    ranged: Shared<Ally>,
    summoner: Shared<Ally>,
}

impl WardenRules {
    pub fn at_level(&self, level: u32, stat: impl Fn(&WardenStats) -> Amount) -> Fixed {
        stat(&self.base).fixed() + stat(&self.per_level).fixed() * Fixed::from(level - 1)
    }
}

impl Summons {
    pub fn of(&self, behaviour: Behaviour) -> &Shared<Ally> {
        match behaviour {
            Behaviour::Chase => &self.chase,
            Behaviour::FastChase => &self.fast_chase,
            Behaviour::Teleport => &self.teleport,
            Behaviour::Swarm => &self.swarm,
            Behaviour::Ranged => &self.ranged,
            Behaviour::Summoner => &self.summoner,
        }
    }
}

impl Balance {
    pub fn is_extreme(self) -> bool {
        matches!(self, Self::ExtremeYang | Self::ExtremeYin)
    }
}

impl CombatRules {
    /// The formula behind every hit, on a monster or on the warden. `crit` is 1 without one.
    pub fn damage(&self, power: Fixed, attack: Fixed, defence: Fixed, crit: Fixed) -> Fixed {
        power * (attack - defence).max(self.hits.least_margin.fixed()) * crit
    }

    /// The state that this much yang means. An extreme wins where bands overlap.
    pub fn balance_at(&self, yang: Fixed) -> Option<Balance> {
        <Balance as strum::IntoEnumIterator>::iter().find(|&balance| {
            let band = self.band(balance);
            (band.from.fixed()..=band.to.fixed()).contains(&yang)
        })
    }

    pub(crate) fn band(&self, balance: Balance) -> &Band {
        match balance {
            Balance::ExtremeYang => &self.gauge.extreme_yang,
            Balance::Yang => &self.gauge.yang,
            Balance::Harmony => &self.gauge.harmony,
            Balance::Yin => &self.gauge.yin,
            Balance::ExtremeYin => &self.gauge.extreme_yin,
        }
    }

    /// What a hit on a monster of this kind is multiplied by.
    pub fn matchup(&self, against: Matchups, kind: Option<MonsterKind>) -> Fixed {
        match self.matchups {
            Some(rules) if against.good.contains(kind) => rules.good.fixed(),
            Some(rules) if against.poor.contains(kind) => rules.poor.fixed(),
            _ => Fixed::ONE,
        }
    }

    pub fn feature(&self, id: &FeatureId) -> Option<&Feature> {
        self.features.iter().find(|feature| feature.id == *id)
    }

    /// How many a rested hand has in store.
    pub fn most_flicks(&self) -> Option<u32> {
        Some(self.flick.as_ref()?.stored.get())
    }

    /// From playing a card until the next is drawn.
    pub fn redraw_seconds(&self) -> f64 {
        self.hand.redraw_seconds.get()
    }

    pub fn max_mana(&self) -> u32 {
        self.hand.max_mana.get()
    }

    pub fn capture_mana(&self) -> u32 {
        self.capture.mana.get()
    }

    /// The shares of HP at which a boss changes phase.
    pub(crate) fn thresholds(&self) -> [f32; 2] {
        self.champions.thresholds.map(Real::as_f32)
    }

    pub fn fog_line(&self) -> f32 {
        self.twists.fog_line.as_f32()
    }

    pub(crate) fn effect_lists(&self) -> Vec<&[Effect]> {
        let features = self.features.iter().map(|feature| feature.effects.as_slice());
        self.shared_effect_lists().into_iter().chain(features).collect()
    }

    /// Those that belong to no entry with an id.
    pub(super) fn shared_effect_lists(&self) -> Vec<&[Effect]> {
        use strum::IntoEnumIterator;
        let bands = Balance::iter().map(|balance| &self.band(balance).effects);
        let summons = Behaviour::iter().map(|it| &self.capture.summons.of(it).effects);
        let champions = &self.champions;
        let others =
            [&champions.ward_reward, &champions.trick_reward, &self.capture.turncoat.effects];
        let crash = self.flick.iter().map(|flick| &flick.crash);
        bands.chain(summons).chain(others).chain(crash).map(Vec::as_slice).collect()
    }
}
