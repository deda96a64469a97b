"""From a log and a transcript to a verdict. Pure, and the same for every case and protocol."""
