//! When Fyrox 1.0.1's inspector shows a new value in an inheritable number, it reports that as an
//! edit: `UiMessage::clone` forgets that a message only synchronises. Each selection or undo would
//! then add a step and wipe out redo. A message's flags do survive, so this marks them instead.

use fyrox::{
    core::reflect::{FieldValue, Reflect},
    gui::{
        inspector::{
            InspectorError, PropertyChanged,
            editors::{
                PropertyEditorBuildContext, PropertyEditorDefinition,
                PropertyEditorDefinitionContainer, PropertyEditorInstance,
                PropertyEditorMessageContext, PropertyEditorTranslationContext,
                inherit::InheritablePropertyEditorDefinition,
            },
        },
        message::UiMessage,
    },
};
use std::any::TypeId;

const ONLY_SHOWS: u64 = 1 << 40;

pub fn install(editors: &PropertyEditorDefinitionContainer) {
    fn replace<T: Reflect + FieldValue>(editors: &PropertyEditorDefinitionContainer) {
        editors.insert(Quiet(Box::new(InheritablePropertyEditorDefinition::<T>::new())));
    }
    replace::<u32>(editors);
    replace::<usize>(editors);
    replace::<f32>(editors);
}

#[derive(Debug)]
struct Quiet(Box<dyn PropertyEditorDefinition>);

impl PropertyEditorDefinition for Quiet {
    fn value_type_id(&self) -> TypeId {
        self.0.value_type_id()
    }

    fn create_instance(
        &self,
        ctx: PropertyEditorBuildContext,
    ) -> Result<PropertyEditorInstance, InspectorError> {
        self.0.create_instance(ctx)
    }

    fn create_message(
        &self,
        ctx: PropertyEditorMessageContext,
    ) -> Result<Option<UiMessage>, InspectorError> {
        Ok(self.0.create_message(ctx)?.map(|message| message.with_flags(ONLY_SHOWS)))
    }

    fn translate_message(&self, ctx: PropertyEditorTranslationContext) -> Option<PropertyChanged> {
        if ctx.message.flags & ONLY_SHOWS == 0 { self.0.translate_message(ctx) } else { None }
    }
}
