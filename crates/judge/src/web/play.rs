//! Plays any function on any input. `www/code/` runs the code, and reports back.

use dungeon_game::bridge::{pack, public};
use wasm_bindgen::prelude::*;

use super::judge::read_reply;
use crate::play::FreePlay;
use crate::protocol::Returned;

#[wasm_bindgen]
pub struct Play(FreePlay);

#[wasm_bindgen]
impl Play {
    /// `expected` may be empty. Throws if the code or the input is refused.
    #[wasm_bindgen(constructor)]
    pub fn new(
        source: &str,
        #[wasm_bindgen(unchecked_param_type = "Language")] language: JsValue,
        input: &str,
        expected: &str,
    ) -> Result<Self, JsError> {
        let language = serde_wasm_bindgen::from_value(language)?;
        FreePlay::new(source, language, input, expected)
            .map(Self)
            .map_err(|cause| JsError::new(&cause))
    }

    #[wasm_bindgen(unchecked_return_type = "Signature")]
    pub fn signature(&self) -> JsValue {
        public(&self.0.signature)
    }

    #[wasm_bindgen(unchecked_return_type = "Programs")]
    pub fn programs(&self) -> JsValue {
        public(&self.0.programs)
    }

    /// Takes the replies of the plain run and of the recorded one.
    #[wasm_bindgen(unchecked_return_type = "Played")]
    pub fn conclude(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "JudgeReply")] plain: JsValue,
        #[wasm_bindgen(unchecked_param_type = "JudgeReply")] recorded: JsValue,
    ) -> JsValue {
        let plain = read_reply(plain).outcomes.pop().unwrap_or_else(|| Returned::Timeout.into());
        public(&self.0.conclude(plain, &read_reply(recorded)))
    }

    /// What the board shows. It can be taken once.
    pub fn exhibit(&mut self) -> Vec<u8> {
        pack(&self.0.take_exhibit())
    }
}
