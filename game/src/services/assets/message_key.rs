/// A Fluent message that code asks for, with the variables that it is given, in order. Fixed labels
/// need none: a `.ui` file names those itself, as `@key`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MessageKey {
    /// Of the constant.
    pub name: &'static str,
    pub variables: &'static [&'static str],
}

impl MessageKey {
    /// As the `.ftl` files have it.
    pub fn id(self) -> String {
        self.name.to_lowercase().replace('_', "-")
    }
}

/// Declares a constant for each message, and `ALL` for the check of every language's file.
/// `BEST_SCORE(score)` stands for `best-score = Best: { $score }`.
macro_rules! messages {
    ($($name:ident $(($($variable:ident),*))?),* $(,)?) => {
        use $crate::services::assets::MessageKey;

        $(pub const $name: MessageKey = MessageKey {
            name: stringify!($name),
            variables: &[$($(stringify!($variable)),*)?],
        };)*

        pub const ALL: &[MessageKey] = &[$($name),*];
    };
}
pub(crate) use messages;
