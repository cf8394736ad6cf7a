-- The key from which every daily recipe is hashed. Replacing it would change a recipe under its players, so
-- nothing but this migration ever writes here.
CREATE TABLE dial_in (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  secret TEXT NOT NULL
) STRICT;

INSERT INTO dial_in (id, secret) VALUES (1, hex(randomblob(32)));
