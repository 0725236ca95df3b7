//! Finding a graphics adapter.

#[derive(Debug, thiserror::Error)]
pub enum GpuError {
    #[error(
        "no graphics adapter was found; install a driver for Vulkan or OpenGL 3.3 (on Linux, mesa-vulkan-drivers needs no graphics card)"
    )]
    NoAdapter,
    #[error("the graphics adapter cannot be used: {0}")]
    NoDevice(#[from] wgpu::RequestDeviceError),
    #[error("the picture cannot be read back from the graphics adapter: {0}")]
    Readback(String),
}

pub struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
}

impl Gpu {
    pub fn without_display() -> Result<Self, GpuError> {
        let with = |backends| {
            let descriptor = wgpu::InstanceDescriptor {
                backends,
                ..wgpu::InstanceDescriptor::new_without_display_handle_from_env()
            };
            Self::new(&wgpu::Instance::new(descriptor), None)
        };
        // OpenGL comes last, since it complains on standard error when it finds no display.
        wgpu::Backends::from_env()
            .map_or_else(|| with(wgpu::Backends::PRIMARY).or_else(|_| with(wgpu::Backends::GL)), with)
    }

    pub fn new(instance: &wgpu::Instance, surface: Option<&wgpu::Surface>) -> Result<Self, GpuError> {
        let options = wgpu::RequestAdapterOptions { compatible_surface: surface, ..Default::default() };
        let adapter = pollster::block_on(instance.request_adapter(&options)).map_err(|_| GpuError::NoAdapter)?;
        let required_limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let descriptor = wgpu::DeviceDescriptor { required_limits, ..Default::default() };
        let (device, queue) = pollster::block_on(adapter.request_device(&descriptor))?;
        Ok(Self { adapter, device, queue })
    }
}
