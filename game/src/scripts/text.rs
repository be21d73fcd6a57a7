crate::services::assets::messages! {
    BANNER_CHAMPION(name),
    TOAST_CHEST,
    BANNER_RESONANCE,
    TOAST_CAPTURED(name),
    TOAST_ESCAPED,
    BANNER_HORDE,
    BANNER_BIG_WAVE,
    BANNER_RAISED(name, level),
    BANNER_EVOLVED(name),
}
