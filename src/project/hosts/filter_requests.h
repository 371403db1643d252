// Answers the requests that sprig.lua gathers from a document of pandoc's.
#pragma once

#include "project/hosts/guest.h"

// The requests are JSON, and the answer is a document of pandoc's with a Div for each.
void filter_answer_requests(Guest *guest, Span json, Buffer *out);
