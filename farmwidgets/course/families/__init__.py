"""The course's families of questions, a module for each lesson. docs/teacher/practice.md lists them.

A hand-in names its questions by family, level and seed. So a family that has been released must go on drawing the same
numbers, and tests/stored/questions.json holds it to that. To change its numbers, mark it as `revised`, and keep the old
numbers for when `is_revised` is false.

A question may be reworded if it keeps every number of its English text, so that stored work still finds it. The new words
must also tell apart the same seeds as before, since a quiz passes over a seed that repeats a question.
"""
