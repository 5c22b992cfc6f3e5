"""A bare ENet client, for tests that speak the protocol themselves."""

import ctypes
import ctypes.util
import socket
import time
from ctypes import POINTER, Structure, byref, c_char_p, c_int, c_size_t, c_uint8, c_uint16, c_uint32, c_void_p

from harness import PATIENCE

CONNECT, RECEIVE, UNSEQUENCED = 1, 3, 2


class Address(Structure):
    _fields_ = [("host", c_uint8 * 4), ("port", c_uint16), ("padding", c_uint16)]


class Packet(Structure):
    _fields_ = [("references", c_size_t), ("flags", c_uint32), ("data", c_void_p), ("size", c_size_t)]


class Event(Structure):
    _fields_ = [("type", c_int), ("peer", c_void_p), ("channel", c_uint8), ("data", c_uint32),
                ("packet", POINTER(Packet))]


enet = ctypes.CDLL(ctypes.util.find_library("enet"))
for function in enet.enet_host_create, enet.enet_host_connect, enet.enet_packet_create:
    function.restype = c_void_p


class EnetPeer:
    def __init__(self, server):
        address = Address((c_uint8 * 4)(*socket.inet_aton("127.0.0.1")), 0)
        self.host = c_void_p(enet.enet_host_create(byref(address), c_size_t(1), c_size_t(2), 0, 0))
        address.port = server.port
        self.peer = c_void_p(enet.enet_host_connect(self.host, byref(address), c_size_t(2), 2))
        self.wait_for(CONNECT)
        enet.enet_host_flush(self.host)  # ENet drops a message that shares a datagram with the last ack.

    def wait_for(self, kind):
        event, deadline = Event(), time.monotonic() + PATIENCE
        while enet.enet_host_service(self.host, byref(event), 100) <= 0 or event.type != kind:
            assert time.monotonic() < deadline, "the server is silent"
        return event

    def send(self, message):
        packet = enet.enet_packet_create(c_char_p(message), c_size_t(len(message)), UNSEQUENCED)
        enet.enet_peer_send(self.peer, 1, c_void_p(packet))

    def receive(self):
        packet = self.wait_for(RECEIVE).packet.contents
        return ctypes.string_at(packet.data, packet.size)
