"""From a stream to a transcript that is fit to share: scrubbed, drafted, reduced and checked."""
