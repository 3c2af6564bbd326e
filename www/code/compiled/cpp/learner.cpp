@INCLUDES@
@CLASS@
#line 1 "your-code.cpp"
@SOURCE@

#line 1 "the call of your function"
double dgCallPlain(dg::Input& dgInput) { return @CALL@; }

#ifdef NO_RECORDING
double dgCallRecording(dg::Input&) { return NAN; }
#else
// Your code again, with each read and write noted. This is how the page finds your table.
#pragma GCC diagnostic ignored "-Wreturn-type"
#line 1 "the recording copy (compile again with -DNO_RECORDING)"
namespace dgRecording { @CLASS@
@COPY@

double dgCall(dg::Input& dgInput) { return @CALL@; }
}  // namespace dgRecording
double dgCallRecording(dg::Input& dgInput) { return dgRecording::dgCall(dgInput); }
#endif
