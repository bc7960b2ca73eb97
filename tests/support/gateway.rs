use std::sync::Arc;
use std::time::Instant;

use axum::extract::State;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::sync::mpsc::{self, UnboundedSender};

use super::world::{APPLICATION, Fault, Shared, World, bot_user};

pub const FALL_SILENT: &[u8] = b"silence";

pub async fn upgrade(
    State(shared): State<Arc<Shared>>,
    uri: Uri,
    request: WebSocketUpgrade,
) -> Response {
    let fault = shared.world.lock().socket_fault;
    match fault {
        None => {
            request.on_upgrade(move |socket| run_session(shared, socket, uri.path() == "/resume"))
        }
        Some(Fault::Hang) => std::future::pending().await,
        Some(_) => StatusCode::BAD_GATEWAY.into_response(),
    }
}

async fn run_session(shared: Arc<Shared>, mut socket: WebSocket, at_resume_url: bool) {
    let (sender, mut outgoing) = mpsc::unbounded_channel();
    let interval = shared.world.lock().heartbeat_interval_ms;
    sender
        .send(
            json!({ "op": 10, "d": { "heartbeat_interval": interval } })
                .to_string()
                .into(),
        )
        .ok();
    loop {
        tokio::select! {
            Some(frame) = outgoing.recv() => {
                // Binary frames are the test's orders: to fall silent, or to cut the connection.
                if frame == Message::Binary(FALL_SILENT.into()) {
                    return std::future::pending().await;
                }
                if matches!(frame, Message::Binary(_)) || socket.send(frame).await.is_err() {
                    return;
                }
            }
            frame = socket.recv() => match frame {
                Some(Ok(Message::Text(text))) => shared.change(|world| respond(world, &serde_json::from_str(&text).unwrap(), &sender, at_resume_url)),
                Some(Ok(_)) => {}
                _ => return,
            },
        }
    }
}

fn respond(
    world: &mut World,
    frame: &Value,
    sender: &UnboundedSender<Message>,
    at_resume_url: bool,
) {
    let reply = match frame["op"].as_u64() {
        Some(1) => {
            let sequence = frame["d"].as_u64();
            world.heartbeats.push(sequence);
            let mut gateways = world.gateways.iter();
            if let Some((shard, _)) = gateways.find(|(_, gateway)| gateway.same_channel(sender))
                && sequence > Some(world.sequences[shard])
            {
                world
                    .violations
                    .push("a heartbeat is ahead of the sequence".into());
            }
            json!({ "op": 11 }).to_string().into()
        }
        Some(2) => {
            world.identifies.push(frame["d"].clone());
            world.identify_times.push(Instant::now());
            if at_resume_url {
                world
                    .violations
                    .push("an Identify went to the resume URL".into());
            }
            if world.rejects_sessions {
                sender
                    .send(json!({ "op": 9, "d": false }).to_string().into())
                    .ok();
                return;
            }
            let shard = frame["d"]["shard"][0].as_u64().unwrap();
            if world.shards_down.contains(&shard) {
                return;
            }
            world.gateways.insert(shard, sender.clone());
            let ready = json!({
                "v": 10, "user": bot_user(), "guilds": [], "session_id": shard.to_string(), "shard": frame["d"]["shard"],
                "resume_gateway_url": format!("ws://{}/resume", world.address),
                "application": { "id": APPLICATION.to_string(), "flags": 0 },
            });
            world.sequences.remove(&shard);
            world.event(shard, "READY", ready)
        }
        Some(6) => {
            world.resumes.push(at_resume_url);
            let shard = frame["d"]["session_id"].as_str().unwrap().parse().unwrap();
            if world.shards_down.contains(&shard) {
                return;
            }
            world.gateways.insert(shard, sender.clone());
            world.event(shard, "RESUMED", json!({}))
        }
        _ => return,
    };
    sender.send(reply).ok();
}
