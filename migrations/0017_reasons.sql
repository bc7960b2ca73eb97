-- A comparison now runs to the end of the game where its first two turns hold no reason. The stored
-- ones stop short, so they are worked out again when they are next shown.
UPDATE review_steps SET comparison = NULL;
DELETE FROM refutations;

-- A stored hint may run on into the rival's turn, or warn against a pit that it advises.
UPDATE coach_games SET hint = substr(hint, 1, 1), hint_comparison = NULL WHERE length(hint) > 1;
