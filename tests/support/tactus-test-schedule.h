/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/tactus-schedule.h"

TactusSchedule *tactus_test_schedule_tja (const char *text, TactusPath path);

/* A bmson at 120 BPM, where 480 pulses are a second. @members follow its info, with ' for ". */
TactusSchedule *tactus_test_schedule_bmson (const char *mode, const char *members);
