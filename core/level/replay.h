#pragma once

// Replays belong to this layer, and games see all of them.
#include <ledge/replay.h>
