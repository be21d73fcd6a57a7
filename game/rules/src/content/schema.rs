//! JSON Schemas of the rules files, from which a text editor completes and checks them.

use super::{
    Achievements, Bestiary, Bots, Campaign, CombatRules, Content, GearRules, GroveRules, Growth,
    HubRules, HuntRules, Items, Rewards, Tuning,
    arsenal::{Cards, Passives, Souls, Wardens, Weapons},
};
use schemars::{JsonSchema, generate::SchemaSettings};
use serde::{Deserialize, Serializer};

/// The `$schema` key of a rules file. It is for the text editor; the game forgets it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(from = "String")]
pub(crate) struct SchemaLink;

impl From<String> for SchemaLink {
    fn from(_: String) -> Self {
        Self
    }
}

impl SchemaLink {
    pub fn of_campaign<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str("../../schemas/campaign.json")
    }
}

impl Content {
    /// Each of [`Content::FILES`], and a pack's file, with the text of its schema.
    pub fn schemas() -> Vec<(&'static str, String)> {
        fn schema<T: JsonSchema>() -> String {
            // Draft 7 is the newest that common editors support in full.
            let schema = SchemaSettings::draft07().into_generator().into_root_schema_for::<T>();
            let mut json = schema.to_value();
            json.sort_all_objects();
            format!("{json:#}\n")
        }
        vec![
            (Self::CAMPAIGN_FILE, schema::<Campaign>()),
            (Self::MONSTERS_FILE, schema::<Bestiary>()),
            (Self::BATTLE_FILE, schema::<Tuning>()),
            (Self::GROWTH_FILE, schema::<Growth>()),
            (Self::BOTS_FILE, schema::<Bots>()),
            (Self::COMBAT_FILE, schema::<CombatRules>()),
            (Self::WARDENS_FILE, schema::<Wardens>()),
            (Self::CARDS_FILE, schema::<Cards>()),
            (Self::WEAPONS_FILE, schema::<Weapons>()),
            (Self::PASSIVES_FILE, schema::<Passives>()),
            (Self::SOULS_FILE, schema::<Souls>()),
            (Self::REWARDS_FILE, schema::<Rewards>()),
            (Self::ITEMS_FILE, schema::<Items>()),
            (Self::GEAR_FILE, schema::<GearRules>()),
            (Self::HUB_FILE, schema::<HubRules>()),
            (Self::ACHIEVEMENTS_FILE, schema::<Achievements>()),
            (Self::HUNT_FILE, schema::<HuntRules>()),
            (Self::GROVE_FILE, schema::<GroveRules>()),
            (crate::pack::PACK_FILE, schema::<crate::pack::PackFile>()),
        ]
    }
}
