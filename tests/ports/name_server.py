"""A DNS server on 127.0.0.1 that knows only races.example.test. Run it in a network namespace."""

import socket
import struct

NAME = b"\x05races\x07example\x04test\x00"
TYPE_A = b"\x00\x01"

with socket.socket(type=socket.SOCK_DGRAM) as server:
    server.bind(("127.0.0.1", 53))
    print("ready", flush=True)
    while True:
        query, asker = server.recvfrom(512)
        question = query[12:query.index(0, 12) + 5]
        known = question.startswith(NAME + TYPE_A)
        header = query[:2] + struct.pack(">5H", 0x8180, 1, known, 0, 0)
        answer = struct.pack(">3HIH", 0xC00C, 1, 1, 60, 4) + socket.inet_aton("127.0.0.1")
        server.sendto(header + question + answer * known, asker)
