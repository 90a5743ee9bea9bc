"""Line-ups, evaluation and the records of played matches."""
