"""The pages that show a lesson: the pupil's page, the teacher's notes, and paper."""
