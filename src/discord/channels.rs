//! The requests that post, edit and open threads in a channel.

use reqwest::Method;
use serde_json::json;
use serenity::all::{AutoArchiveDuration, CreateThread};
use serenity::http::Route;

use super::message::Message;
use super::rest::RestRequest;
use crate::store::{ChannelId, JobId, MessageId};

pub fn route_to(channel: ChannelId, message: MessageId) -> Route<'static> {
    Route::ChannelMessage {
        channel_id: channel.0.into(),
        message_id: message.0.into(),
    }
}

/// Builds a post with its job's id as the nonce, so that Discord makes one message however often it
/// is sent.
pub fn post(channel: ChannelId, message: &Message, job: JobId) -> RestRequest<'_> {
    let mut body = json!(message.body(false));
    body["nonce"] = job.0.to_string().into();
    body["enforce_nonce"] = true.into();
    let route = Route::ChannelMessages {
        channel_id: channel.0.into(),
    };
    RestRequest::new(Method::POST, route)
        .json(body)
        .upload(message.upload.as_ref())
}

pub fn edit(channel: ChannelId, id: MessageId, message: &Message) -> RestRequest<'_> {
    let mut body = json!(message.body(false));
    // Discord keeps a message's files unless an edit lists them.
    if message.keeps_picture()
        && let Some(fields) = body.as_object_mut()
    {
        fields.remove("attachments");
    }
    RestRequest::new(Method::PATCH, route_to(channel, id))
        .json(body)
        .upload(message.upload.as_ref())
}

pub fn thread_request(
    channel: ChannelId,
    message: MessageId,
    name: String,
) -> RestRequest<'static> {
    let route = Route::ChannelMessageThreads {
        channel_id: channel.0.into(),
        message_id: message.0.into(),
    };
    // A week is the longest that Discord allows. Presses do not keep a thread from archiving.
    RestRequest::new(Method::POST, route)
        .json(CreateThread::new(name).auto_archive_duration(AutoArchiveDuration::OneWeek))
}
