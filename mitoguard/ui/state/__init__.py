"""Server-side state: settings, sessions, uploads and job queues."""
