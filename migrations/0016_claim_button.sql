-- Whether the board has `Claim win`: 'hidden', 'shown' or 'always'. Every board posted before this format has it.
ALTER TABLE versus_games ADD COLUMN claim_button TEXT NOT NULL DEFAULT 'shown';
