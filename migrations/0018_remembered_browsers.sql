-- When Discord last said that the member was in the sign-in's server. A sign-in lasted 12 hours.
ALTER TABLE web_sign_ins ADD COLUMN member_seen_at INTEGER NOT NULL DEFAULT 0;
UPDATE web_sign_ins SET member_seen_at = expires_at - iif(is_ticket, 300, 43200);
