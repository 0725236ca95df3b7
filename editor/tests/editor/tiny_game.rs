//! The least that is a game: one body on the first level. It builds in a moment, so a test can change it many times.

use serde::{Deserialize, Serialize};
use std::sync::Arc;
use talus_sim::{
    Audio, Block, Body, Catalogue, Content, Frame, Game, Inputs, Plane, PlayerReport, Progress, RestoreError, Start,
    State, View,
};

pub(crate) struct TinyGame;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Runner {
    body: Body,
    energy: i32,
}

impl Game for TinyGame {
    fn catalogue(&self) -> Catalogue {
        Catalogue::default()
    }

    fn start(&self, content: &Content, _: &Start) -> Box<dyn State> {
        let level = &content.levels[0];
        let body = Body::standing(level.spawn, &level.terrain(Plane::A, &[]), &content.settings.scaled_movement());
        let mut runner = Runner { body, ..Runner::default() };
        runner.energy += 100;
        Box::new(runner)
    }

    fn restore(&self, _: &Content, bytes: &[u8]) -> Result<Box<dyn State>, RestoreError> {
        let runner: Runner = serde_json::from_slice(bytes).map_err(|error| RestoreError(error.to_string()))?;
        Ok(Box::new(runner))
    }
}

impl State for Runner {
    fn update(&mut self, content: &Content, inputs: &Inputs) {
        let buttons = inputs.0[0].unwrap_or_default();
        self.body.tick(buttons, &content.levels[0].terrain(Plane::A, &[]), &content.settings.scaled_movement());
    }

    fn draw(&self, content: &Content, _: &View) -> Frame {
        Frame { size: content.settings.camera.screen(), scenes: Vec::new() }
    }

    fn audio(&self, _: &Content, _: &View) -> Audio {
        Audio::default()
    }

    fn progress(&self) -> Arc<Progress> {
        Arc::default()
    }

    fn has_ended(&self) -> bool {
        false
    }

    fn players(&self) -> Vec<PlayerReport> {
        vec![PlayerReport {
            id: 0,
            level: 0,
            body: self.body.clone(),
            meters: [self.energy, 0, 0, 0],
            is_down: false,
            deaths: 0,
        }]
    }

    fn blocks(&self, _: &Content, _: usize) -> Vec<Block> {
        Vec::new()
    }

    fn fork(&self) -> Box<dyn State> {
        Box::new(self.clone())
    }

    fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("it has only numbers")
    }
}
