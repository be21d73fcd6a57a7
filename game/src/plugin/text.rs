crate::services::assets::messages! {
    GAME_NAME,
    BROKEN_TITLE,
    BROKEN_ADVICE,
    MORE_PROBLEMS(count),
    NOTICE_ACHIEVEMENT(name),
    SIGN_UNSAVED,
    SIGN_BLOCKED,
    SIGN_SANDBOX,
    SAVE_RESTORED(cause),
    SAVE_LOST(cause),
    SAVE_UNTOUCHED(cause),
    NO_STORAGE(cause),
}
