use std::sync::Arc;

use axum::extract::State;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::sync::mpsc::{self, UnboundedSender};

use super::world::{APPLICATION, Fault, Shared, World, bot_user};

pub async fn upgrade(State(shared): State<Arc<Shared>>, request: WebSocketUpgrade) -> Response {
    let fault = shared.world.lock().socket_fault;
    match fault {
        None => request.on_upgrade(|socket| run_session(shared, socket)),
        Some(Fault::Hang) => std::future::pending().await,
        Some(_) => StatusCode::BAD_GATEWAY.into_response(),
    }
}

async fn run_session(shared: Arc<Shared>, mut socket: WebSocket) {
    let (sender, mut outgoing) = mpsc::unbounded_channel();
    sender
        .send(
            json!({ "op": 10, "d": { "heartbeat_interval": 41_250 } })
                .to_string()
                .into(),
        )
        .ok();
    loop {
        tokio::select! {
            Some(frame) = outgoing.recv() => {
                // An empty binary frame is the test's way to cut the line with no goodbye.
                if matches!(frame, Message::Binary(_)) || socket.send(frame).await.is_err() {
                    return;
                }
            }
            frame = socket.recv() => match frame {
                Some(Ok(Message::Text(text))) => shared.change(|world| respond(world, &serde_json::from_str(&text).unwrap(), &sender)),
                Some(Ok(_)) => {}
                _ => return,
            },
        }
    }
}

fn respond(world: &mut World, frame: &Value, sender: &UnboundedSender<Message>) {
    let reply = match frame["op"].as_u64() {
        Some(1) => json!({ "op": 11 }).to_string().into(),
        Some(2) => {
            world.identifies.push(frame["d"].clone());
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
                "resume_gateway_url": format!("ws://{}/ws", world.address),
                "application": { "id": APPLICATION.to_string(), "flags": 0 },
            });
            world.event("READY", ready)
        }
        Some(6) => {
            let shard = frame["d"]["session_id"].as_str().unwrap().parse().unwrap();
            if world.shards_down.contains(&shard) {
                return;
            }
            world.gateways.insert(shard, sender.clone());
            world.event("RESUMED", json!({}))
        }
        _ => return,
    };
    sender.send(reply).ok();
}
