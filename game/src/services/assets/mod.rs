//! Everything that is read from the data folder: rules, pictures, strings and sounds.

mod art;
mod atlas;
mod content_key;
mod data_io;
mod guide;
mod language;
mod library;
mod loader;
mod locale;
mod message_key;
mod motion;
mod music_stream;
mod open_pack;
mod pack_media;
mod packed_picture;
mod rig;
mod rig_loader;
pub mod shared_text;
mod shop_tab;
mod sound;
mod sound_bank;
mod source;
mod story;
mod strings;
mod texture;
mod vorbis_header;

pub use art::{Art, ArtSet, Picture, Stance};
pub use atlas::{Atlas, Sprite};
pub use content_key::ContentKey;
pub use data_io::DataIo;
pub use guide::Guide;
pub use language::{Language, LanguageLister};
pub use library::{Assets, ICON_FILE, LateAssets, SHIPPED_PACK, read_shipped_pack};
pub use loader::{Loader, mounted, texture_of, textures_of};
pub use locale::{FONT_FILE, Locale, WHOLE_FONT_FILE};
pub use message_key::MessageKey;
pub(crate) use message_key::messages;
pub use motion::{Channel, Clip, Facing};
pub use open_pack::{OpenPack, portrait};
pub use pack_media::{LONGEST_SIDE, decode_picture, decode_tune, upright};
pub use packed_picture::{AtlasLoader, PackedPicture};
pub use rig::{FEET, JointId, JointSet, Rig, Scars};
pub use rig_loader::{LoadedRigs, Troupe, load_rig, load_rigs, rig_files, rigged_figures};
pub use shop_tab::{ShopTab, Trade};
pub use sound::{PITCH_SPREAD, Sound};
pub use sound_bank::{SoundBank, Tune};
pub use source::{
    DataSource, EmbeddedData, MOUNT, read_capped, read_file, read_pack, read_pack_folder,
};
pub use story::{Occasion, Page, Remark, Story};
pub use strings::{Strings, stage_key};
pub use texture::texture_from;
#[cfg(test)]
pub use {motion::MotionFile, rig::Part};
