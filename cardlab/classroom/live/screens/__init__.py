"""The screens of a live class: a phone, the projector, and the teacher's own."""
