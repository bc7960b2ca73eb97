//! The HTTP API. twilight, which shares no code with the bot, checks the shape of what is sent.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Json;
use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, Path, Request, State};
use axum::http::StatusCode;
use axum::response::{AppendHeaders, IntoResponse, Response};
use serde_json::{Value, json};
use twilight_model::application::command::Command;
use twilight_model::channel::message::Component;

use super::message::File;
use super::network::UploadTimes;
use super::world::{APPLICATION, Fault, Seen, Shared, World, bot_user, snowflake};
use super::{BOTS_OWN, Message, Role, TOKEN};

type Uploads = HashMap<String, File>;
/// A body, or an HTTP status and Discord's error code.
type Outcome = Result<Value, (u16, u64)>;

/// About what a request weighs besides its files.
const HEADER_BYTES: usize = 2000;
const NONCE_LIFETIME: Duration = Duration::from_secs(120);
const FIELDS: [&str; 8] = [
    "content",
    "components",
    "attachments",
    "allowed_mentions",
    "flags",
    "nonce",
    "enforce_nonce",
    "choices",
];

pub async fn serve(
    State(shared): State<Arc<Shared>>,
    Path(path): Path<String>,
    request: Request,
) -> Response {
    let method = request.method().to_string();
    let authorized = request
        .headers()
        .get("authorization")
        .is_some_and(|value| *value == format!("Bot {TOKEN}"));
    let named = request
        .headers()
        .get("user-agent")
        .is_some_and(|agent| agent.as_bytes().starts_with(b"DiscordBot"));
    let has_length = request.headers().contains_key("content-length");
    let wants_message = request.uri().query() == Some("with_response=true");
    let Some((body, uploads)) = read(request).await else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    let bytes = HEADER_BYTES + uploads.values().map(|file| file.bytes.len()).sum::<usize>();
    let arrival = shared
        .world
        .lock()
        .line
        .as_mut()
        .map(|line| line.carry(bytes));
    if let Some(arrival) = arrival {
        tokio::time::sleep_until(arrival.into()).await;
    }
    let processing = shared
        .world
        .lock()
        .upload_times
        .as_mut()
        .filter(|_| !uploads.is_empty())
        .map(UploadTimes::draw);
    let seen = Seen {
        method,
        path,
        files: uploads.len(),
        at: Instant::now(),
        body,
    };
    let mut headers = Vec::new();
    let fault = shared.change(|world| {
        world
            .requests
            .extend(world.keeps_history.then(|| seen.clone()));
        world
            .fault_injector
            .as_mut()
            .and_then(|fault_injector| fault_injector(&seen))
            .or_else(|| {
                world
                    .rate_limits
                    .count(&seen)
                    .map(|counted| headers = counted)
                    .err()
            })
    });
    if let Some(processing) = processing {
        tokio::time::sleep(processing).await;
    }
    match fault {
        Some(Fault::Delay(delay)) => tokio::time::sleep(delay).await,
        Some(Fault::Hang) => std::future::pending().await,
        Some(Fault::Ban { seconds }) => {
            let body =
                json!({ "code": 0, "message": "You are being blocked from accessing our API" });
            let headers = [("retry-after", seconds.to_string())];
            return (StatusCode::TOO_MANY_REQUESTS, headers, Json(body)).into_response();
        }
        Some(Fault::Invalid(field)) => {
            let body = json!({ "code": 50035, "message": "Invalid Form Body", "errors": { "0": { field: "is wrong" } } });
            return (StatusCode::BAD_REQUEST, Json(body)).into_response();
        }
        Some(Fault::QuoteRequest) => {
            let quote = format!("Value {} is not allowed", seen.body);
            let errors =
                json!({ "content": { "_errors": [{ "code": "INVALID", "message": quote }] } });
            let body = json!({ "code": 50035, "message": "Invalid Form Body", "errors": errors });
            return (StatusCode::BAD_REQUEST, Json(body)).into_response();
        }
        Some(Fault::Limit { seconds, global }) => {
            let body = json!({ "message": "You are being rate limited.", "retry_after": seconds, "global": global });
            return (StatusCode::TOO_MANY_REQUESTS, Json(body)).into_response();
        }
        _ => {}
    }
    let outcome = match fault {
        _ if !named => Err((403, 40333)),
        _ if !authorized => Err((401, 0)),
        _ if seen.method == "PUT" && !has_length => Err((411, 0)),
        Some(Fault::Refuse(status, code)) => Err((status, code)),
        Some(Fault::LoseReply) => shared
            .change(|world| world.route(&seen, &uploads))
            .and(Err((502, 0))),
        _ => shared.change(|world| world.route(&seen, &uploads)),
    };
    match outcome {
        Ok(Value::Null) => (StatusCode::NO_CONTENT, AppendHeaders(headers)).into_response(),
        Ok(_) if seen.is_callback() && !wants_message => StatusCode::NO_CONTENT.into_response(),
        Ok(body) if let Some(Fault::LastAllowed(seconds)) = fault => {
            let headers = [
                ("x-ratelimit-remaining", "0".into()),
                ("x-ratelimit-reset-after", seconds.to_string()),
            ];
            (headers, Json(body)).into_response()
        }
        Ok(body) => (AppendHeaders(headers), Json(body)).into_response(),
        Err((status, code)) => (
            StatusCode::from_u16(status).unwrap(),
            Json(json!({ "code": code, "message": "refused", "retry_after": 0.15 })),
        )
            .into_response(),
    }
}

/// Reads a request's body and files. Returns `None` if the bot was killed while sending.
async fn read(request: Request) -> Option<(Value, Uploads)> {
    let (mut body, mut uploads) = (Bytes::new(), Uploads::new());
    if request
        .headers()
        .get("content-type")
        .is_some_and(|kind| kind.as_bytes().starts_with(b"multipart"))
    {
        let mut form = Multipart::from_request(request, &()).await.ok()?;
        while let Some(field) = form.next_field().await.ok()? {
            let (key, name) = (
                field.name()?.to_owned(),
                field.file_name().map(str::to_owned),
            );
            let bytes = field.bytes().await.ok()?;
            match name {
                Some(name) => drop(uploads.insert(
                    key,
                    File {
                        name,
                        bytes,
                        alt_text: String::new(),
                    },
                )),
                None => body = bytes,
            }
        }
    } else {
        body = Bytes::from_request(request, &()).await.ok()?;
    }
    Some((serde_json::from_slice(&body).unwrap_or_default(), uploads))
}

fn check_message(body: &Value, uploads: &Uploads) -> Result<(), Box<dyn std::error::Error>> {
    let require = |holds: bool, fault: &str| if holds { Ok(()) } else { Err(fault.to_owned()) };
    let list = |field: &str| body[field].as_array().cloned().unwrap_or_default();
    require(
        body.as_object()
            .is_some_and(|body| body.keys().all(|key| FIELDS.contains(&key.as_str()))),
        "an unknown field",
    )?;
    let text = body["content"].as_str().unwrap_or_default();
    twilight_validate::message::content(text)?;
    require(!text.is_empty(), "an empty message")?;
    require(
        body["allowed_mentions"]["parse"] == json!([]),
        "mentions are not switched off",
    )?;
    let rows = list("components");
    for row in &rows {
        twilight_validate::component::component_v1(&serde_json::from_value::<Component>(
            row.clone(),
        )?)?;
        require(row["components"] != json!([]), "an empty row")?;
    }
    let ids: Vec<_> = rows
        .iter()
        .flat_map(|row| row["components"].as_array().unwrap())
        .map(|button| button["custom_id"].as_str().or(button["url"].as_str()))
        .collect();
    require(
        rows.len() <= 5 && ids.iter().flatten().collect::<HashSet<_>>().len() == ids.len(),
        "too many rows, or a repeated id",
    )?;
    for attachment in list("attachments") {
        twilight_validate::message::attachment_description(
            attachment["description"].as_str().unwrap_or_default(),
        )?;
        let upload = uploads.get(&format!("files[{}]", attachment["id"]));
        require(
            upload.is_some_and(|file| file.bytes.len() <= 10 << 20),
            "an attachment with no upload, or too large",
        )?;
    }
    Ok(require(
        list("attachments").len() == uploads.len(),
        "an upload that is not listed",
    )?)
}

impl World {
    fn route(&mut self, seen: &Seen, uploads: &Uploads) -> Outcome {
        let number = |text: &str| text.trim_start_matches("secret-").parse::<u64>().unwrap();
        let (method, body) = (seen.method.as_str(), &seen.body);
        self.check_channel(seen)?;
        match (method, &seen.path.split('/').collect::<Vec<_>>()[..]) {
            ("GET", ["gateway", ..]) => {
                let limit = json!({ "total": 1000, "remaining": self.identifies_left, "reset_after": 1000, "max_concurrency": 1 });
                Ok(
                    json!({ "url": format!("ws://{}/ws", self.address), "shards": self.shards, "session_start_limit": limit }),
                )
            }
            ("GET", ["oauth2", "applications", "@me"]) => {
                let mut application = self.portal.clone();
                application.insert("id".into(), APPLICATION.to_string().into());
                application.insert("name".into(), "Seedsower".into());
                application.insert("integration_types_config".into(), self.installs.clone());
                Ok(application.into())
            }
            ("PATCH", ["applications", "@me"]) => {
                self.installs = body["integration_types_config"].clone();
                self.portal.extend(body.as_object().unwrap().clone());
                Ok(json!({ "id": APPLICATION.to_string() }))
            }
            ("GET", ["users", "@me"]) => Ok(bot_user()),
            ("GET", ["applications", .., "commands"]) => {
                let mut commands = self.commands.clone();
                commands.extend(
                    self.has_entry_point
                        .then(|| json!({ "type": 4, "name": "launch", "handler": 2 })),
                );
                Ok(commands.into())
            }
            ("PUT", ["applications", .., "commands"]) => self.register(body),
            ("POST", ["interactions", id, token, "callback"]) if number(token) == number(id) => {
                self.callback(number(id), body, uploads)
            }
            (_, ["webhooks", _, token, rest @ ..]) => {
                self.webhook(method, number(token), rest.last().copied(), body, uploads)
            }
            ("POST", ["channels", channel, "messages"]) => {
                let nonce = body["nonce"]
                    .as_str()
                    .filter(|_| body["enforce_nonce"] == true)
                    .map(str::to_owned);
                self.archived_threads.remove(&number(channel));
                if let Some((earlier, at)) = nonce.as_ref().and_then(|nonce| self.nonces.get(nonce))
                    && at.elapsed() < NONCE_LIFETIME
                {
                    return Ok(json!({ "id": earlier.to_string() }));
                }
                let message = self.create(number(channel), body, uploads)?;
                self.nonces
                    .extend(nonce.map(|nonce| (nonce, (message.id, Instant::now()))));
                Ok(message.wire())
            }
            ("PATCH", ["channels", id])
                if self.threads.contains(&number(id)) && *body == json!({ "archived": true }) =>
            {
                self.archived_threads.insert(number(id));
                Ok(json!({ "id": id, "type": 11 }))
            }
            ("POST", ["channels", channel, "messages", id, "threads"]) => {
                if self.threads.contains(&number(channel)) {
                    Err((400, 50024))
                } else if !self.messages.contains_key(&number(id)) {
                    Err((404, 10008))
                } else if self.threads.insert(number(id)) {
                    Ok(json!({ "id": id, "type": 11 }))
                } else {
                    Err((400, 160004))
                }
            }
            ("GET", ["guilds", _]) => Ok(
                json!({ "owner_id": "1", "roles": Vec::from_iter(self.roles.iter().map(Role::wire)) }),
            ),
            ("GET", ["guilds", _, "members", id]) if number(id) == APPLICATION => {
                Ok(json!({ "roles": [BOTS_OWN.to_string()] }))
            }
            ("GET", ["guilds", _, "members", id]) if self.departed.contains(&number(id)) => {
                Err((404, 10007))
            }
            ("GET", ["guilds", _, "members", _]) => Ok(json!({ "roles": [] })),
            ("PUT", ["guilds", _, "members", member, "roles", role]) => {
                let rank = |id| {
                    let role = self.roles.iter().find(|role| role.id == id);
                    role.map(|role| (role.position, Reverse(role.id)))
                };
                if rank(number(role)).ok_or((404, 10011))? >= rank(BOTS_OWN).unwrap() {
                    return Err((403, 50013));
                }
                self.roles_given.insert((number(member), number(role)));
                Ok(Value::Null)
            }
            ("DELETE", ["guilds", _, "members", member, "roles", role]) => {
                self.roles_given.remove(&(number(member), number(role)));
                Ok(Value::Null)
            }
            (_, ["channels", channel, "messages", id]) => match self.messages.get(&number(id)) {
                Some(message) if !message.private && message.channel == number(channel) => {
                    self.existing(method, number(id), body, uploads)
                }
                _ => Err((404, 10008)),
            },
            _ => Err(self.violation(format!("unknown route {method} {}", seen.path), 404, 0)),
        }
    }

    fn violation(&mut self, what: String, status: u16, code: u64) -> (u16, u64) {
        self.violations.push(what);
        (status, code)
    }

    fn register(&mut self, body: &Value) -> Outcome {
        let mut commands = body.as_array().unwrap().clone();
        if self.has_entry_point && !commands.iter().any(|command| command["type"] == 4) {
            return Err((400, 50240));
        }
        commands.retain(|command| command["type"] != 4);
        for command in &mut commands {
            command["id"] = "42".into();
            command["version"] = "1".into();
            if command["type"].is_null() {
                command["type"] = 1.into();
            }
            if command["description"].is_null() {
                command["description"] = "".into();
            }
            let parsed: Command = serde_json::from_value(command.clone()).unwrap();
            let checked = twilight_validate::command::command(&parsed)
                .and_then(|()| twilight_validate::command::options(&parsed.options));
            checked.map_err(|error| self.violation(error.to_string(), 400, 50035))?;
        }
        if !commands.is_empty() {
            self.commands = commands.clone();
        }
        Ok(commands.into())
    }

    fn callback(&mut self, id: u64, whole: &Value, uploads: &Uploads) -> Outcome {
        let interaction = self.interactions.get(&id).ok_or((404, 10062))?;
        let (channel, pressed, body) = (interaction.channel, interaction.pressed, &whole["data"]);
        if interaction.acknowledged.is_some() {
            // A retry after a lost reply is right; with no fault about, a second answer is a
            // fault.
            self.violations.extend(
                self.fault_injector
                    .is_none()
                    .then(|| "an interaction was answered twice".into()),
            );
            return Err((400, 40060));
        }
        if interaction.sent_at.elapsed() > Duration::from_secs(3) {
            if self.allows_lateness {
                return Err((404, 10062));
            }
            return Err(self.violation("an answer took more than 3 s".into(), 404, 10062));
        }
        if !whole["data"]["flags"].is_null()
            && whole["data"]["flags"] != 64
            && whole["data"]["flags"] != 0
        {
            return Err(self.violation("an answer has an unknown flag".into(), 400, 50035));
        }
        let (original, answer) = match (whole["type"].as_u64().unwrap(), pressed) {
            (4, _) => self
                .create(channel, body, uploads)
                .map(|message| (Some(message.id), Some(message)))?,
            (5, _) => {
                let placeholder = Message {
                    id: snowflake(),
                    channel,
                    private: body["flags"] == 64 || self.forces_private,
                    ..Message::default()
                };
                (Some(self.keep(placeholder).id), None)
            }
            (6, Some(_)) => (pressed, None),
            (7, Some(message)) => (pressed, Some(self.edit(message, body, uploads)?)),
            (8, None) if body["choices"].as_array().unwrap().len() <= 25 => (
                None,
                Some(Message {
                    choices: body["choices"].as_array().unwrap().clone(),
                    ..Message::default()
                }),
            ),
            (kind, _) => {
                return Err(self.violation(format!("a wrong answer of type {kind}"), 400, 50035));
            }
        };
        let interaction = self.interactions.get_mut(&id).unwrap();
        let took = interaction.sent_at.elapsed();
        interaction.acknowledged = Some(took);
        interaction.original = original;
        interaction.loading = whole["type"] == 5;
        let message = answer.as_ref().map(Message::wire);
        interaction.answer = answer.map(|message| (message, took));
        Ok(
            json!({ "interaction": { "id": id.to_string() }, "resource": { "type": whole["type"], "message": message } }),
        )
    }

    fn webhook(
        &mut self,
        method: &str,
        id: u64,
        target: Option<&str>,
        body: &Value,
        uploads: &Uploads,
    ) -> Outcome {
        let interaction = self
            .interactions
            .get(&id)
            .filter(|interaction| interaction.acknowledged.is_some())
            .ok_or((404, 10015))?;
        if self.now - interaction.issued > 15 * 60 {
            return Err((401, 50027));
        }
        let (channel, original) = (interaction.channel, interaction.original.unwrap());
        let (message, outcome) = match target {
            // A follow-up straight after a deferral fills the placeholder.
            None if interaction.loading => {
                (original, self.existing("PATCH", original, body, uploads)?)
            }
            None => self
                .create(channel, body, uploads)
                .map(|message| (message.id, message.wire()))?,
            Some(target) => {
                let message = target.parse().unwrap_or(original);
                (message, self.existing(method, message, body, uploads)?)
            }
        };
        let interaction = self.interactions.get_mut(&id).unwrap();
        interaction.follow_ups += u32::from(method == "POST");
        // Discord allows a user-installed app no more.
        if interaction.follow_ups > 5 {
            return Err(self.violation("too many follow-ups".into(), 400, 40094));
        }
        if matches!(method, "POST" | "PATCH") {
            interaction.loading = false;
            // What fills a placeholder that is about to be deleted has no list of buttons, even an
            // empty one.
            if interaction.answer.is_none() && body["components"].is_array() {
                interaction.answer = Some((
                    self.messages[&message].clone(),
                    interaction.sent_at.elapsed(),
                ));
            }
        }
        Ok(outcome)
    }

    fn existing(&mut self, method: &str, id: u64, body: &Value, uploads: &Uploads) -> Outcome {
        match method {
            "PATCH" => self.edit(id, body, uploads).map(|message| message.wire()),
            "DELETE" => self
                .messages
                .remove(&id)
                .map(|_| Value::Null)
                .ok_or((404, 10008)),
            _ => self
                .messages
                .get(&id)
                .map(Message::wire)
                .ok_or((404, 10008)),
        }
    }

    fn create(
        &mut self,
        channel: u64,
        body: &Value,
        uploads: &Uploads,
    ) -> Result<Message, (u16, u64)> {
        let allowed = ["users", "roles"]
            .into_iter()
            .filter_map(|kind| body["allowed_mentions"][kind].as_array())
            .flatten()
            .filter_map(Value::as_str);
        let pinged = allowed
            .filter(|id| {
                let text = body["content"].as_str().unwrap();
                text.contains(&format!("<@{id}>")) || text.contains(&format!("<@&{id}>"))
            })
            .map(Into::into)
            .collect();
        self.apply(
            Message {
                id: snowflake(),
                channel,
                made_at: self.now,
                private: body["flags"] == 64 || self.forces_private,
                pinged,
                ..Message::default()
            },
            body,
            uploads,
        )
    }

    fn edit(&mut self, id: u64, body: &Value, uploads: &Uploads) -> Result<Message, (u16, u64)> {
        self.apply(
            self.messages.get(&id).ok_or((404, 10008))?.clone(),
            body,
            uploads,
        )
    }

    fn apply(
        &mut self,
        mut message: Message,
        body: &Value,
        uploads: &Uploads,
    ) -> Result<Message, (u16, u64)> {
        check_message(body, uploads)
            .map_err(|fault| self.violation(format!("{fault}: {body}"), 400, 50035))?;
        message.edit(body, uploads);
        Ok(self.keep(message))
    }

    fn keep(&mut self, mut message: Message) -> Message {
        if self.keeps_history {
            self.shown.push(message.clone());
        } else {
            for file in &mut message.files {
                file.bytes = Bytes::copy_from_slice(&file.bytes[..8]);
            }
        }
        self.messages.insert(message.id, message.clone());
        message
    }
}
