"""What a table can tell the app, and what follows. Seats count from 0, and Deliveries from 1 at the left."""
