// Lets a layer that has only headers so far be a library.
